import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Problem } from "./parts.tsx";

interface Props<T> {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}

/** Data that could not be read again stays on the page, under the reason why it may be old. */
export function Loaded<T>({ query, children }: Props<T>): ReactNode {
  return (
    <>
      {query.error && <Problem text={query.error.message} />}
      {query.data !== undefined && children(query.data)}
      {query.isPending && (
        <p role="status" className="loading">
          Loading…
        </p>
      )}
    </>
  );
}
