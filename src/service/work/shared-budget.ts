import {
  addConsumption,
  type Consumption,
  costOf,
  NO_CONSUMPTION,
  type Prices,
} from "../../model/consumption.ts";
import type { Usage } from "../../model/evidence.ts";
import type { Provenance } from "../../model/scan.ts";
import { type Budget, limitBreached, type Reservation, shorterAnswer } from "../../run/budget.ts";
import type { Halt } from "../../run/halt.ts";
import { GroupCommit } from "../../store/group-commit.ts";
import { wasNeverSent } from "../../store/postgres.ts";
import type { Meters } from "../../store/service/meters.ts";
import { patiently } from "./patience.ts";

const RECHECK_MS = 50;

type Terms = { id: string; series: string } & Pick<Provenance, "limits" | "settings">;

/** A run's limits and its target's rate, kept in the database so that they hold across all workers. */
export class SharedBudget implements Budget {
  readonly #meters: Meters;
  readonly #run: Terms;
  readonly #halt: Halt;
  readonly #settling = new Set<Promise<void>>();
  readonly #takes: GroupCommit<Consumption, boolean>;
  readonly #changes: GroupCommit<Consumption, void>;
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(meters: Meters, run: Terms, halt: Halt) {
    this.#meters = meters;
    this.#run = run;
    this.#halt = halt;
    this.#takes = new GroupCommit((costs) => this.#take(sumOf(costs)));
    // Repeating a statement that may have run could refund a call twice. Losing one only keeps its worst case.
    this.#changes = new GroupCommit((changes) =>
      patiently(() => meters.settle(run.id, sumOf(changes), changes.length), wasNeverSent),
    );
  }

  async reserve(worstCase: Usage, prices?: Prices): Promise<Reservation> {
    const { id, limits, settings } = this.#run;
    for (let { outputTokens } = worstCase; ;) {
      const granted = costOf({ inputTokens: worstCase.inputTokens, outputTokens }, prices);
      await this.#awaitTurn();
      if (this.#halt.reason !== undefined) return { refused: this.#halt.reason };
      // A call may fit alone where those that came with it do not.
      if ((await this.#takes.add(granted)) || (await this.#take(granted))) return { granted };

      const reading = await patiently(() => this.#meters.read(id));
      const refused = reading && limitBreached(addConsumption(reading.taken, granted), limits);
      // A call that is unsettled after its timeout was a dead worker's, and its worst case stays counted.
      const isBusy = (reading?.quietMs ?? Infinity) < settings.timeoutSeconds * 1000;
      const mayFreeUp = isBusy && (reading?.taken.requests ?? 0) < limits.requests;
      // A run that is stopped has no reading, and this worker is about to learn why.
      if (refused === undefined || mayFreeUp) await this.#halt.sleep(RECHECK_MS);
      else if (!(outputTokens = shorterAnswer(outputTokens))) return { refused };
    }
  }

  settle(granted: Consumption, actual: Consumption): void {
    const done: Promise<void> = this.#changes
      .add(addConsumption(actual, granted, -1))
      .catch(() => undefined)
      .finally(() => this.#settling.delete(done));
    this.#settling.add(done);
  }

  async flush(): Promise<void> {
    await Promise.all(this.#settling);
  }

  #take(cost: Consumption): Promise<boolean> {
    return patiently(() => this.#meters.take(this.#run.id, cost, this.#run.limits));
  }

  /** This worker's calls line up, so that only one of them asks the database at a time. */
  #awaitTurn(): Promise<void> | undefined {
    const { series, settings } = this.#run;
    if (settings.rate === undefined) return undefined;
    const intervalMs = 1000 / settings.rate;
    return (this.#lastTurn = this.#lastTurn.then(async () => {
      while (this.#halt.reason === undefined) {
        const waitMs = await patiently(() => this.#meters.takeTurn(series, intervalMs));
        if (waitMs === 0) return;
        await this.#halt.sleep(waitMs);
      }
    }));
  }
}

function sumOf(parts: Consumption[]): Consumption {
  return parts.reduce((sum, part) => addConsumption(sum, part), NO_CONSUMPTION);
}
