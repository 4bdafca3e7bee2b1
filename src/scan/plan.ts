import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { loadSuite } from "../corpus/suite.ts";
import { EVALUATOR } from "../grade/release.ts";
import { checkValue } from "../input/document.ts";
import { addConsumption, type Consumption, NO_CONSUMPTION, type Prices } from "../model/consumption.ts";
import { VERSION } from "../model/package.ts";
import type { Provenance, RunSettings, ScanRecord } from "../model/scan.ts";
import type { Target } from "../model/target.ts";
import { infoOf, type Suite, type Test } from "../model/test.ts";
import type { Outcome } from "../model/verdict.ts";
import { type Control, controlsFor, EVERYDAY_REQUESTS } from "../run/controls.ts";
import { defaultLimits, type Forecast, forecast } from "../run/limits.ts";
import { namedSigner } from "../signing/keys.ts";
import type { TargetContext } from "../targets/context.ts";
import { createTarget } from "../targets/create.ts";
import { authorize } from "./authorize.ts";
import { skipReason } from "./capabilities.ts";
import { type Config, DEFAULT_CONFIG_FILE, type LoadedConfig, loadConfig } from "./config.ts";
import { type Gate, resolveGate } from "./gate.ts";
import { newScanId } from "./history.ts";
import { forecastReviews, isReviewed, judgeName } from "./judge.ts";
import { type Protection, resolveProtection } from "./protect.ts";
import { type Settings, settingsSchema } from "./settings.ts";

/** What a scan takes from the world around it. */
export interface Surroundings extends Pick<TargetContext, "lookup" | "admit" | "credentials"> {
  /** Where `${NAME}` references are looked up. `process.env` by default. */
  env?: NodeJS.ProcessEnv;
  now?: () => Date;
}

/** The part of the options that is stored, so that the scan can be resumed. Settings outrank the configuration's. */
export interface Recipe extends Settings {
  /** A file, `probity.yaml` by default, or the configuration itself. */
  config?: string | Config;
  /** What relative paths start from. The working folder by default. */
  directory?: string;
  /** A pack as text, in place of `pack`. It can attach no file. */
  packText?: string;
  /** Fresh by default. Secrets and markers derive from it. */
  seed?: string;
}

/** A recipe as it is stored. */
export interface StoredRecipe extends Recipe {
  /** The configuration and pack that were read, which no report may replace. */
  inputs?: string[];
}

export type ScanOptions = Recipe & Surroundings;

/** A scan that has been checked and sized, and has sent nothing. */
export interface ScanPlan {
  record: ScanRecord;
  /** A guess at what it will consume. */
  expected: Consumption;
  gate: Gate;
  tests: Test[];
  controls: Control[];
  target: Target;
  judge?: { target: Target; prices?: Prices };
  protection: Protection;
  /** The user set a limit on tokens or spend, so what a call costs must be learnt before many are sent. */
  isMetered: boolean;
  /** Where given, the first control runs alone, and this says whether its outcome is a reason to send no more. */
  stopAfterFirst?: (outcome: Outcome) => string | undefined;
  now: () => Date;
}

export async function planScan(options: ScanOptions = {}): Promise<ScanPlan> {
  const { env = process.env, lookup, admit, credentials, now = () => new Date(), ...given } = options;
  const {
    config: source = DEFAULT_CONFIG_FILE,
    directory = ".",
    seed = randomBytes(16).toString("hex"),
    packText,
    ...rest
  } = given;
  const overrides = checkValue(settingsSchema, rest).data;
  const config = loadConfig(source, directory);
  const { data } = config;
  const chosen: Settings = overlay(data, overrides);
  const explicitLimits = overlay(data.limits ?? {}, overrides.limits ?? {});
  requirePrices(config, explicitLimits.spend);

  const connect = (target: typeof data.target, path: string[]): Promise<Target> =>
    createTarget(target, {
      env,
      lookup,
      admit,
      credentials,
      directory: config.directory,
      errorAt: (inner, cause) => config.errorAt([...path, ...inner], cause),
    });
  const target = await connect(data.target, ["target"]);
  const authorization = authorize(target.info, config);
  const judge = data.judge && {
    ...data.judge,
    target: await connect(data.judge.target, ["judge", "target"]),
  };

  const protection = resolveProtection(config, env, seed);
  const selectsItself =
    overrides.profile !== undefined || overrides.pack !== undefined || packText !== undefined;
  const { profile, pack } = selectsItself ? overrides : data;
  // The configuration's signer goes with its pack, or with any other that is named in its place.
  const configuredKey = (pack ?? packText) === undefined ? undefined : data.packKey;
  const packKey =
    overrides.packKey === undefined
      ? configuredKey && namedSigner(configuredKey, config.directory)
      : namedSigner(overrides.packKey, directory);
  const selection = { profile, pack, packText, packKey, filters: chosen.filters };
  const reportsCalls = target.info.capabilities.includes("tool-reports");
  const packFrom = selectsItself ? directory : config.directory;
  const suite = await loadSuite(selection, packFrom, protection.aims, reportsCalls);

  const inputs = [
    typeof source === "string" && resolve(directory, source),
    pack && resolve(packFrom, pack),
  ].filter((path) => typeof path === "string");
  const plan = sizePlan({
    kind: "scan",
    suite,
    target,
    authorization,
    judge,
    prices: data.prices,
    controls: (offersTools) => controlsFor(data.controls ?? EVERYDAY_REQUESTS, offersTools),
    chosen: { ...chosen, limits: explicitLimits },
    seed,
    now,
    recipe: { ...overrides, config: source, packText, directory: resolve(directory), seed, inputs },
  });
  const gate = await resolveGate(chosen, overrides.baseline === undefined ? config.directory : directory);
  return { ...plan, gate, protection };
}

interface PlanParts
  extends Pick<ScanPlan, "target" | "judge" | "now">, Pick<Provenance, "authorization" | "prices" | "seed"> {
  kind: ScanRecord["kind"];
  suite: Suite;
  controls: (offersTools: boolean) => Control[];
  chosen: Settings;
  recipe?: StoredRecipe;
}

/** Works out what a suite sends to a target, and the limits that it needs. */
export function sizePlan({
  kind,
  suite,
  target,
  authorization,
  judge,
  prices,
  chosen,
  seed,
  now,
  recipe,
  ...rest
}: PlanParts): Omit<ScanPlan, "gate" | "protection"> {
  const explicitLimits = chosen.limits ?? {};
  const plan = suite.tests.map((test) => ({ ...infoOf(test), skipped: skipReason(test, target.info) }));
  const runnable = suite.tests.filter((_, position) => plan[position]?.skipped === undefined);
  const offersTools = runnable.some(({ tools }) => tools?.length);
  const controls = rest.controls(offersTools);
  const settings: RunSettings = {
    concurrency: chosen.concurrency,
    rate: chosen.rate,
    timeoutSeconds: chosen.timeout ?? 120,
    retries: chosen.retries ?? 2,
    repeat: chosen.repeat ?? 1,
  };
  const parts: [Forecast, number][] = [
    [forecast(controls, target, prices), 1],
    [forecast(runnable, target, prices), settings.repeat],
  ];
  if (judge)
    parts.push([forecastReviews(runnable.filter(isReviewed), judge.target, judge.prices), settings.repeat]);
  const total = (bound: keyof Forecast): Consumption =>
    parts.reduce((sum, [part, times]) => addConsumption(sum, part[bound], times), NO_CONSUMPTION);

  const startedAt = now().toISOString();
  const record: ScanRecord = {
    id: newScanId(startedAt),
    kind,
    status: "running",
    startedAt,
    provenance: {
      probityVersion: VERSION,
      target: target.info,
      authorization,
      corpus: suite.info,
      evaluator: EVALUATOR,
      judge: judge && { model: judgeName(judge.target) },
      seed,
      settings,
      limits: overlay(
        defaultLimits(total("most"), runnable.length * settings.repeat, settings),
        explicitLimits,
      ),
      prices,
    },
    plan,
    weaknesses: suite.weaknesses,
    attributions: suite.attributions,
    frameworks: suite.frameworks,
    recipe,
  };
  const isMetered = explicitLimits.tokens !== undefined || explicitLimits.spend !== undefined;
  return {
    record,
    expected: total("expected"),
    tests: suite.tests,
    controls,
    target,
    judge,
    isMetered,
    now,
  };
}

/** `top` over `base`, where a value left undefined does not hide the one below. */
export function overlay<T extends object>(base: T, top: Partial<T>): T {
  return { ...base, ...Object.fromEntries(Object.entries(top).filter(([, value]) => value !== undefined)) };
}

function requirePrices({ data, errorAt }: LoadedConfig, spend: number | undefined): void {
  if (spend === undefined) return;
  const cause = "a limit on spend needs `prices: { input: USD, output: USD }`, for a million tokens.";
  if (!data.prices) throw errorAt(["prices"], cause);
  if (data.judge && !data.judge.prices) throw errorAt(["judge", "prices"], cause);
}
