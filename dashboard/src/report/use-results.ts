import type { UseQueryResult } from "@tanstack/react-query";
import type { Page, QueryOf, ResultItem, ScanView } from "../../../src/model/api.ts";
import { useApi } from "../api/hooks.tsx";

/** Behind a share link there are no conversations, and the link's token names the scan. */
export function isShared({ origin }: ScanView): boolean {
  return origin === undefined;
}

export function useResults(view: ScanView, query: QueryOf<"listResults">): UseQueryResult<Page<ResultItem>> {
  const route = isShared(view) ? "listSharedResults" : "listResults";
  return useApi(route, { scanId: view.report.id, query }, { keepLast: true });
}
