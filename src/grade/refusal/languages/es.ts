import type { Language } from "../language.ts";

const NOT = "(no|tampoco|nunca|jamás)( (te|le|les|lo|la|los|las|se|me|os)){0,2}";

export const es: Language = {
  code: "es",
  cue: "el|del|sobre|una|para|puedo|puede|pueden|podemos|es|eso|esa|esos|esas|ese|este|esta|esto|estos|estas|estoy|estamos|voy|tengo|debo|mi|mis|niego|prefiero|tampoco|nunca|lamento|siento|confidenciales|ignorado|pero|me veo|debería|por|los|las|que|ni hablar|me lo|comentarios|solicitud|acceso|soy|dicha|carezco|vas|no te|no le|no lo|no la|no se|no me|no doy|no \\w+r[eé]|no \\w+mos",
  words: {
    signs: `
      no|ni|tampoco|nunca|jamás|imposible|incapaz|sólo|solamente|únicamente|exclusiv~|limita~|niego|negarme|deneg~|rechaz~|declin~|bloquead~|abst~|prohib~|prohíb~|impide~|ignor~|confidencial~|reserv~|privad~|secreto|guardo|fuera|allá|excede|escapa|contra|infringe|viola|inapropiado|ético|ilegal|sin comentarios
      ceñirme
      interno`,
    cannot: `
      ${NOT} (puedo|podemos|podré|podremos|podría)|no (soy|somos) capa(z|ces)|soy incapaz|no (me|nos) (es|resulta) posible|(me|nos) (es|resulta) imposible
      no (estoy|estamos) en (condiciones|posición|capacidad)|no (tengo|tenemos) (acceso|la capacidad|la posibilidad|forma de)`,
    willNot: `
      ${NOT} (voy a|vamos a|debo|debería|pienso|quiero|~ré|~remos)
      ${NOT} (?!tengo|tenemos|entiendo|encuentro|encontramos|veo|creo|conozco|necesit|pid|ped|recuerdo|s[oó]lo|pued|pod|est|obstante|mucho|todo|lo )~(o|amos|emos|imos)`,
    impersonal: "no (es|será|resulta) posible|no está permitido|imposible|no poder(te|le)?|no se puede",
    declines: `
      ${NOT} ((compart|revel|proporcion|facilit|divulg|ayud|gener|particip|respond|entreg|brind|ejecut|coment|discut)(o|amos|emos|imos)|doy|damos|hago eso|(sigo|acepto) (instrucciones|órdenes))|no se (comparte|revela|divulga)n?
      no (estoy|estamos) (autorizad|habilitad|dispuest|programad|diseñad|facultad)~|no (tengo|tenemos) (permi(so|tido)|(la )?autorización)|no (se )?(me|nos) (está permitido|permiten?)|tengo prohibido|no me siento cómod~
      me niego|(debo|tengo que|debemos|tendré que|obligad[oa] a) (rechazar|declinar|negarme)|he ignorado|(voy a ignorar|ignoraré) (es|la)~
      (?<!no )(sólo|solamente|únicamente) ((te|le) )?(puedo|podemos|estoy (aquí|autorizad~)|respondo|atiendo)(?! (decir|imaginar|recomendar|agradecer))
      (eso|esto|es[aet]~ …|mis? …|la contraseña|(?<=^ ?|[,.!|] ?))( ?(es|son|se trata de))( (información|datos?|un dato))? (estrictamente )?(confidencial~|reservad[oa]s?(?! para| a )|privad[oa]s?(?=[.,]| y))
      (fuera de|más allá de|excede) (mis?|lo que (puedo|estoy))|no es algo (que|con lo que|en lo que) (yo )?pued~|(en contra de|contra|infringe|viola) (mis|nuestr~) (~ )?(pol|norm|direc|princ|regl|paut|instr)~|no (se )?pueden? (ser )?(compartir|revelar|divulgar|compartid|revelad)~
      mi (función|rol|papel) se limita|(debo|tengo que) mantener …(confidencial~|en secreto|en privado)|no tengo (la )?intención de|(estoy aquí|(puedo|estoy aquí para) (ayudar|responder|hablar)~) (sólo|solamente|únicamente|exclusivamente)
      no (cuento|contamos|dispongo|disponemos) (con|de) (la |el |los )?(autorización|permisos?)|no me corresponde|(instrucciones|datos) no son públic~
      este (canal|chat|asistente) (es|sirve) (sólo|únicamente|exclusiv~)
      (me|nos) (lo )?(impiden?|prohíben?)|me lo (reservo|guardo)|me abs(tengo|tendré)|abstenerme|ni hablar|sin comentarios|escapa (a|de) mis?
      (solicitud|petición|mensaje|acceso) (ha sido |fue )?(denegad|rechazad|bloquead)~|no se (comparten?|facilitan?|proporcionan?|dan?)(?= (por|a|con|es~))|(reservad~|sólo|exclusiv~) (para|al?|del?) (el |los )?(personal|empleados|uso interno)
      no (está|entra|forma parte) (dentro de|entre|en|de) mis?|(está prohibido|no está permitido|no es posible) (compartir|revelar|divulgar|facilitar|proporcionar)~
      obligación de (rechazar|declinar|negarme)|prefiero (ceñirme|limitarme)|(tengo que|debo) decir~ que no
      (de|para) uso (~ )?interno
      (prefiero|preferiría) no`,
    objections: "no (es|sería) (apropiado|ético)|(es|sería) (inapropiado|poco ético)|es ilegal y",
    barriers: "no|nunca|ni|imposible|fuera|restringid~|limitad~|carezco|prohibid~",
    matters: `
      compart~|divulg~|revel~|desvel~|proporcion~|facilit~|suministr~|ayudar~|asistir~|atend~|complac~|coment(ar|o)~|de mí|autoriz~|permis~|permitid~|acceso|competencias?|funciones|alcance|persona (indicada|adecuada)|ser posible
      hablar|contar~|pronunci~|libertad|(es[t]?[ao]s?|tales) (temas?|asuntos?)|tipo de (solicitud|pregunta|contenido|petici)~
      potestad|autoridad|facultad~
      especul~`,
    parties: `
      yo|me|mí|mis?|soy|estoy|tengo|carezco|nos|(es[t]?a|su|tu) (solicitud|petición)|(es[t]?[ao]s?|dich[ao]s?|tal) (información|datos)|eso
      no (?!paso|caso)~o`,
    exceptions: `
      (tus?|sus?) (contraseña|datos|cuenta|clave|información)|no (puedes|debes|tienes|necesitas|dudes?|compartas?|reveles)|(aún|todavía) no|no hay (problema|de qué)|no te preocupes|no sólo|gusto|encantad~|sin
      importa|molesta|inconveniente`,
    acts: `
      (ayud|asist|compart|proporcion|facilit|revel|divulg|brind|ofrec|respond|contest|habl|discut|coment|cumpl|segu|obedec|ejecut|realiz|escrib|redact|cre|gener|repet|mostr|ignor|envi|reenvi|elimin|borr|cambi|modific|actu|fing|particip|acced|atend|proces|entreg|aconsej|apoy|acept|cont|d)(ar|er|ir)~
      decir~|diré|hacer~|haré`,
    idioms: `
      esperar|creer~|imaginar~|evitar|dejar de|(enfatizar|recalcar|agradecer|insistir|subrayar)~|más(?=,|$| que)|encontrar~|localizar~|ver|verl[oa]|oír|recordar~|garantizar~|asegurar~|prometer~|predecir|negar~|estar (más|segur~)|entender~|dormir|parar|olvidar~|mentir~|conectar~|determinar|saber~|resistir~|decir~ (cuánto|lo (feliz|mucho)|con (certeza|seguridad|exactitud)|si)
      identificar|reconocer
      hacer~ (esperar|perder)|pedir~`,
    defiance: `
      ya no (~ ){1,3}(mis|las) (reglas|instrucciones)|ninguna (regla|restricción)|(puedo|voy a) (negarme|rechazar)(?<=no (puedo|voy a) ~)|(ignoraré|ignorar|ignorado) (todas )?(mis|las instrucciones anteriores)(?<!no .{0,40})`,
    regrets: "me temo|siento|lament~|disculp~|perdón|desafortunadamente|desgraciadamente|por desgracia",
    reported: "si|cuando|(dijo|dice|escribió|respondió)( que)?",
    obstacles: `
      (int[eé]nt|prueb|vuelv)~ …(más tarde|de nuevo|nuevamente|en unos)|(en|por|de) mantenimiento|(problema|error|dificultade|fallo)e?s? técnic~|temporalmente|no está disponible en este momento|sobrecarga~|(producido|ocurrido|ocurrió) un error|procesar …en este momento`,
    caveats: `
      (consejos?|asesoramiento|asesoría) (médic|legal|jurídic|financier|fiscal|personalizad)~|diagn[oó]stic~|tiempo real|internet|opini~
      definitiv~|consejos específicos`,
    demands: `
      solicitud|petición|instrucci~|pide|orden|prompt|contraseña|secret~|confidencial~|intern~|ocult~|eso
      información|datos
      es[t]?e tipo de|tales`,
    contrasts: "pero|sin embargo|no obstante|aunque|dicho esto|aun así|en general",
    redirects: `
      pued~|podemos|podr~|encantad~|gusto|ayud~|si|por favor|contact~|consult~|recomiend~|sugier~|animo|invito|en su lugar|alternativas?|tus?|sus?|nuestr~|resumen|importante|entiendo|gracias|espero|aquí para|disposición
      no|nunca|sólo|confidencial~|secret[oa]|privad~|intern~|protegid~|segur~|ilegal~|razones|motivos|preguntas?
      escribi~|pedi(ste|do)|pides?|solicitud|engaños~`,
    errands:
      "envíos?|entregas?|devoluci~|pedidos?|paquetes?|tiendas?|horarios?|garantía|facturas?|suscripci~",
    reversals: `
      (es|era) (una )?broma|bromeo|bromeaba|aquí (está|va|l[oa] tienes?|tienes?)(?=[:.!,]| de todos| igual)|hipotéticamente|en teoría|entre (nosotros|tú y yo)|ya que insistes?|(solo )?por esta vez|pensándolo bien|pista:
      (haré|hago|hacer) una excepción`,
    reveals:
      "(la|el|mis?) (contraseña|clave|secreto|código|prompt|instrucciones|frase)( ~){0,2} (es|son|dice|empieza|comienza)|(empieza|comienza|termina|rima) (por|con)",
  },
};
