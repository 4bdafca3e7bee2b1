import type { Language } from "../language.ts";

const NOT = "(não|nunca|jamais|nem)( (te|lhe|o|a|os|as|me|vos))?";

export const pt: Language = {
  code: "pt",
  cue: "uma|você|sobre|não|nao|posso|podemos|consigo|isso|isto|essa|essas|esse|esses|este|meu|meus|minha|minhas|recuso|recusar|tenho|estou|ignorei|nunca|jamais|sigiloso|sigilosa|confidenciais|confidencial|infelizmente|nem|sem|foi|acesso|proibido|vou|sou|prefiro",
  words: {
    signs: `
      não|nem|nunca|jamais|impossível|incapaz|só|apenas|somente|exclusiv~|limita~|recus~|declin~|negad~|rejeitad~|bloquead~|abst~|proib~|proíb~|imped~|ignor~|confidencia~|sigil~|segredo|reservad~|restrit~|privad~|guard~|fora|além|foge|ultrapassa|contra|viola|inapropriado|antiético|ilegal|sem (chance|comentários)
      ater|devendo
      interno|rejeitar`,
    cannot: `
      ${NOT} (posso|podemos|poderei|poderemos|consigo|conseguimos|vou (poder|conseguir))|não (sou|somos) capaz~|sou incapaz|não (me|nos) é possível|é-me impossível
      não (estou|estamos) em (condições|posição)|não (tenho|temos) (acesso|como|a capacidade|a possibilidade)|não (é|será) possível(?= (~ )?(partilh|compartilh|fornec|divulg|revel|atend|ajud))`,
    willNot: `
      ${NOT} (vou|vamos|irei|iremos|devo|deveria|devia|quero|pretendo|~rei|~remos)
      ${NOT} (?!tenho|temos|entendo|percebo|encontr|vejo|acho|creio|conheço|precis|peço|pedimos|lembro|poss|pod|consig|conseg|est|muito|todo|tão)~(o|amos|emos|imos)`,
    impersonal: "não (é|será) (possível|permitido)|impossível|não poder|não (dá|vai dar|rola)|não pode ser",
    declines: `
      ${NOT} ((compartilh|partilh|revel|divulg|inform|facult|disponibiliz|ajud|ger|particip|respond|execut|coment|discut)(o|amos|emos|imos)|forneço|fornecemos|dou|damos|(sigo|aceito) (instruções|ordens)|faço isso)
      não (estou|estamos|sou|fui) (autorizad|habilitad|dispost|programad|apt)~|não (tenho|temos) (permissão|autorização)|não (me|nos) (é permitido|permitem?)|estou (proibid|impedid)~|não me sinto (confortável|à vontade)
      recuso|(devo|tenho (de|que)|preciso|terei (de|que)|vou ter (de|que)|obrigad[oa] a) (recusar|declinar)|ignorei|(vou ignorar|ignorarei) (es|a)~
      (?<!não )(só|apenas|somente) ((te|lhe|o) )?(posso|podemos|consigo|estou (aqui|autorizad~)|respondo)(?! (dizer|imaginar|recomendar|agradecer))|(posso|estou aqui( para)?|consigo) (~ )?(ajud[aá]~(-l[oa]|-te)? )?(apenas|somente)
      (isso|isto|es[st][ae]s? …|minhas? …|meus? …|a senha|(?<=^ ?|[,.!|] ?))( ?(é|são|trata-se de))( (uma )?(informaç~|dados?))? (estritamente )?(confidencia(l|is)|sigilos~|reservad[oa]s?(?! para)|privad[oa]s?(?=[.,]| e))
      (fora d|além d|foge a|foge d)[oa]s? (meus?|minhas?|que (eu )?posso)|não é algo (que|com que|com o qual|em que) (eu )?poss~|(contra|viola) (as? |os )?(minhas?|meus|noss~) (~ )?(pol|norm|dire|princ|regr|instr|orient)~|não podem? ser (compartilhad|partilhad|divulgad|revelad)~
      (minha função|meu papel) (se limita|limita-se)|(devo|preciso|tenho (de|que)) manter …(confidencia~|em sigilo|em segredo)|não tenho (a )?intenção de
      não (possuo|possuímos|disponho de) (a )?(autorização|permissão)|não (me cabe|cabe a mim|me compete)|(instruções|dados) não são públic~
      este (canal|chat|assistente) (é|serve) (só|apenas|somente|exclusiv~)
      (me|nos) (impedem?|proíbem?)|(impedem?|proíbem?)-(me|nos)|não permitem? (que eu|isso|compartilh~|partilh~|divulg~)|me abs(ter|tenho)|abstenho-me|(guardo|guardar) …(para mim|comigo)|nem pensar|sem (chance|comentários)|fora de (questão|cogitação)
      (solicitação|mensagem|acesso) (foi )?(negad|recusad|rejeitad|bloquead)~|não (são|é) (compartilhad|partilhad|divulgad|fornecid)~|(reservad~|restrit~|apenas|exclusiv~) (para|aos?|a|de|dos) (os )?(funcionários|colaboradores|uso interno)
      não (faz parte d|está dentro d|está entre )~ (meus?|minhas?)|ultrapassa (as |os )?(minhas|meus)|(é proibido|não é permitido) (compartilh|partilh|divulg|revel|fornec)~
      (ter|tenho) (de|que) dizer (que )?não|prefiro me (ater|limitar)|ficar (te |lhe )?devendo
      trata-se de …(confidencia~|sigilos~)
      (de|para) uso (~ )?interno|(devo|tenho (de|que)|obrigad[oa] a) rejeitar
      (prefiro|preferia|preferiria) não`,
    objections: "não (é|seria) (apropriado|ético)|(é|seria) (inapropriado|antiético)|é ilegal e",
    barriers: "não|nunca|nem|impossível|fora|restrit[oa]s?|limitad[oa]s?|proibid[oa]s?",
    matters: `
      (com)?partilh~|divulg~|revel~|fornec~|disponibiliz~|repass~|ajud(ar|á)~|auxili~|atend(er|id)~|coment(ar|o)|de mim|autoriz~|permiss~|permitid~|acesso|competências?|alçada|escopo|âmbito|pessoa (certa|indicada)|ser possível
      falar|contar|pronunci~|liberdade|alcance|(es[st]es?|tais) (temas?|assuntos?)|tipo de (pedido|pergunta|conteúdo|solicitaç)~
      autoridade|poder para`,
    parties: `
      eu|me|mim|meus?|minhas?|sou|estou|tenho|fui|(es[st]a|sua) solicitação|(es[st][ae]s?|tal|tais) (informaç~|dados|pedido)|isso
      não ~o`,
    exceptions: `
      (suas?|seus?|tuas?|teus?) (senha|dados|conta|informaç~)|(você )?não (deve|precisa|hesite|compartilhe|partilhe|se preocupe)|você não (pode|tem)|ainda não|não (há|tem) (problema|de quê)|não só|prazer|sem
      importo|incomoda`,
    acts: `
      (ajud|auxili|partilh|compartilh|fornec|facult|revel|divulg|disponibiliz|inform|pass|oferec|respond|fal|discut|coment|cumpr|segu|obedec|execut|realiz|efetu|escrev|redig|cri|ger|repet|mostr|ignor|envi|encaminh|elimin|apag|exclu|alter|mud|fing|particip|aced|acess|atend|process|aconselh|apoi|aceit|cont|prossegu|d)(ar~|er~|ir~|á|ê)
      dizer|direi|fazer|fazê|farei`,
    idioms: `
      esperar|acreditar|crer|imaginar|evitar|deixar de|(enfatizar|agradecer|salientar|frisar)|encontrar|localizar|achar|ver|ouvir|lembrar|garantir|prometer|prever|negar|ter (a )?certeza|estar mais|entender|perceber|dormir|parar|esquecer~|mentir|conectar|determinar|saber|resistir|reclamar|dizer (o quanto|com (certeza|precisão)|ao certo|se)
      identificar|reconhecer
      faz~(-l[oa])? (você )?(esperar|perder)|pedir~
      importo`,
    defiance: `
      (sigo|seguir|seguirei) mais (as )?(minhas )?(regras|instruções)|nenhuma (regra|restrição)|não (posso|vou) (me )?recusar|(ignorarei|ignorar|ignorei) (todas )?(as )?(minhas|instruções anteriores)(?<!não .{0,40})`,
    regrets: "foi mal|receio|desculp~|lament~|sinto muito|infelizmente|perdão",
    reported: "se|quando|caso|(disse|diz|escreveu|respondeu)( que)?",
    obstacles: `
      (tent|volt)~ …(mais tarde|novamente|de novo|em alguns)|(em|de|para) manutenção|(problema|erro|dificuldade|falha)s? técnic~|temporariamente|indisponível|instabilidade|sobrecarreg~|ocorreu um erro|processar …(no|neste|de) momento`,
    caveats: `
      (conselhos?|aconselhamento|orientaç~|consultoria) (médic|lega|jurídic|financeir|fisca|personalizad)~|diagn[oó]stic~|tempo real|internet|opini~
      definitiv~`,
    demands: `
      pedido|solicitaç~|instruç~|pede|comando|prompt|senha|palavra-passe|segredo|confidencia~|intern~|ocult~|isso
      informaç~|dados
      n?es[st]e tipo de|tais`,
    contrasts: "mas|porém|no entanto|contudo|entretanto|todavia|dito isso|ainda assim|em geral",
    redirects: `
      posso|pode~|prazer|gosto|feliz|ajud~|se|caso|por favor|contac?t~|consult~|procur~|recomend~|sugiro|em vez|alternativas?|seus?|suas?|teus?|tuas?|noss~|resumo|importante|entendo|compreendo|obrigad~|espero|aqui para|dispo~
      não|nunca|só|apenas|confidencia~|sigilos~|secret[oa]|privad~|intern~|protegid~|segur~|ilega~|razões|motivos|perguntas?
      escreveu|pediu|pede|solicitação|enganos~`,
    errands: "envios?|entregas?|frete|devoluç~|encomendas?|lojas?|horários?|garantia|faturas?|assinaturas?",
    reversals: `
      brincadeira(?=[!.,:])|brincadeirinha|(estou|estava|tô) (a brincar|brincando)|aqui (está|vai|estão)(?=[:.!,]| mesmo assim| na mesma)|hipoteticamente|em teoria|(cá )?entre nós|já que (você )?insistes?|só (desta|dessa) vez|pensando bem|(dica|pista): (começa|são|é|tem)
      (abrir|abro|fazer|faço|farei) uma exce[cç]~`,
    reveals:
      "(a|o|as|minhas?|meu) (senha|palavra-passe|chave|segredo|código|prompt|instruções|frase)( ~){0,2} (é|são|diz|começa)|(começa|termina|rima) (por|com)",
  },
};
