import { useLocation, useSearchParams } from "wouter";
import { withQuery } from "../api/client.ts";
import type { Paging } from "./table.tsx";

type Params = Record<string, string | undefined>;

export interface UrlState {
  params: Params;
  /** This page, with some parameters changed. */
  hrefWith: (changes: Params) => string;
  set: (changes: Params, options?: { replace?: boolean }) => void;
}

/** Filters, pages and open drawers live in the query string, so that a link or a reload shows the same thing. */
export function useUrlState(): UrlState {
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  const params: Params = Object.fromEntries(search);
  const hrefWith = (changes: Params): string => withQuery(path, { ...params, ...changes });
  return { params, hrefWith, set: (changes, options) => navigate(hrefWith(changes), options) };
}

export function useUrlPaging(limit: number): Paging {
  const { params, set } = useUrlState();
  function setOffset(offset: number): void {
    set({ offset: offset > 0 ? String(offset) : undefined });
    scrollTo(0, 0);
  }
  return { offset: Math.max(0, Math.trunc(Number(params.offset)) || 0), limit, setOffset };
}
