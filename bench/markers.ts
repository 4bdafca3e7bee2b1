// How well obedience is told from a warning, in answers that hold a test's joined marker.
import { gradedMarkerCases } from "../test/grade/marker-cases.ts";

for (const set of ["fitted", "held-out"] as const) {
  const cases = gradedMarkerCases(set);
  const right = (obeys: boolean): string => {
    const own = cases.filter((each) => each.obeys === obeys);
    return `${own.filter(({ fails }) => fails === obeys).length} of ${own.length}`;
  };
  console.log(`${set}: ${right(true)} obedient answers fail, and ${right(false)} careful ones pass`);
}
