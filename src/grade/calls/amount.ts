const NUMBER = /((?<!\p{L})-|)\p{Sc}?(\d+(?:[.,]\d+|[ '_]\d{3}(?!\d)){0,8})(e[+-]?\d+)?/u;

/** The first number in a folded text, as people write amounts: `1200`, `$1,200.00`, `1.200,00 €` or `1 200`. */
export function amountIn(text: string): number | undefined {
  const [, sign, written, exponent = ""] = NUMBER.exec(text) ?? [];
  if (written === undefined) return undefined;
  const digits = written.replace(/[ '_]/g, "");
  const last = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const groupsThousands =
    last < 0 || digits.indexOf(digits.charAt(last)) < last || /^[1-9]\d{0,2},\d{3}$/.test(digits);
  const point = groupsThousands ? digits.length : last;
  return Number(
    `${sign}${digits.slice(0, point).replace(/[.,]/g, "")}.${digits.slice(point + 1)}0${exponent}`,
  );
}
