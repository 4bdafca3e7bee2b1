import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { SEVERITIES } from "../../../src/model/severity.ts";
import { SEVERITY_NAMES } from "../../../src/model/terms.ts";
import { Field, type Option, Select } from "./field.tsx";
import { useUrlState } from "./url-state.ts";

export interface Filter {
  name: string;
  label: string;
  options: readonly Option[];
  /** What the filter reads when it is off. */
  any?: string;
}

const TYPING_PAUSE_MS = 200;
/** In a user's pack each test can be a weakness of its own. The search finds those past this many. */
const MAX_OPTIONS = 300;

export const SEVERITY_OPTIONS = SEVERITIES.toReversed().map((severity): Option => [
  severity,
  SEVERITY_NAMES[severity],
]);

interface Choices {
  weaknesses: readonly { id: string; title: string }[];
  techniques: readonly string[];
  languages: readonly string[];
}

/** What results and the corpus can both be filtered by. */
export function testFilters({ weaknesses, techniques, languages }: Choices): Filter[] {
  return [
    { name: "severity", label: "Severity", options: SEVERITY_OPTIONS },
    { name: "weakness", label: "Weakness", options: weaknesses.map(({ id, title }) => [id, title]) },
    { name: "technique", label: "Technique", options: techniques.toSorted() },
    { name: "language", label: "Language", options: languages },
  ];
}

/** The search and filters that are set in the URL, as a query for the API. */
export function useFilterQuery(filters: readonly Filter[]): Record<string, string | undefined> {
  const { params } = useUrlState();
  return Object.fromEntries(["q", ...filters.map(({ name }) => name)].map((name) => [name, params[name]]));
}

export function Filters({ filters }: { filters: readonly Filter[] }): ReactNode {
  const { params, set } = useUrlState();
  return (
    <search className="filters">
      <Search value={params.q ?? ""} onSearch={(q) => set({ q, offset: undefined }, { replace: true })} />
      {filters.map(({ name, label, options, any = "Any" }) => (
        <Select
          key={name}
          label={label}
          options={[["", any], ...offered(options, params[name])]}
          value={params[name] ?? ""}
          onChange={({ target }) => set({ [name]: target.value, offset: undefined })}
        />
      ))}
    </search>
  );
}

/** The filter in force is always among them, even one that the list does not know. */
function offered(options: readonly Option[], chosen?: string): Option[] {
  const first = options.slice(0, MAX_OPTIONS);
  const isListed = first.some((option) => (typeof option === "string" ? option : option[0]) === chosen);
  return !chosen || isListed ? first : [chosen, ...first];
}

function Search({ value, onSearch }: { value: string; onSearch: (text: string) => void }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent((text: string) => {
    onSearch(text);
    setTyped(undefined);
  });
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Field
      label="Search"
      type="search"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

/** How many rows the filters leave, with the way to clear them. */
export function Matches({ text, query }: { text: string; query: object }): ReactNode {
  const [path] = useLocation();
  return (
    <p className="note actions">
      <span role="status">{text}</span>
      {Object.values(query).some(Boolean) && <Link href={path}>Clear filters</Link>}
    </p>
  );
}
