import {
  keepPreviousData,
  QueryClient,
  QueryClientProvider,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import type { ResponseOf, RouteName } from "../../../src/model/api.ts";
import { Client, type Input } from "./client.ts";

const ClientContext = createContext(new Client(""));

/** Give it the token as its `key` too, so that nothing read with one token is shown under another. */
export function ApiProvider({ token, children }: { token: string; children: ReactNode }): ReactNode {
  const [client] = useState(() => new Client(token));
  const [cache] = useState(
    () =>
      // A server on loopback answers even when the browser is offline.
      new QueryClient({
        defaultOptions: {
          queries: { retry: false, staleTime: 2000, networkMode: "always" },
          mutations: { networkMode: "always" },
        },
      }),
  );
  return (
    <ClientContext value={client}>
      <QueryClientProvider client={cache}>{children}</QueryClientProvider>
    </ClientContext>
  );
}

export function useClient(): Client {
  return use(ClientContext);
}

interface ReadOptions<T> {
  enabled?: boolean;
  /** Shows the last answer until the next one arrives, as a filtered list should. */
  keepLast?: boolean;
  pollWhile?: (data: T) => boolean;
}

const POLL_MS = 2000;

export function useApi<N extends RouteName, T = ResponseOf<N>>(
  name: N,
  input: Input<N>,
  { enabled, keepLast, pollWhile }: ReadOptions<T> = {},
): UseQueryResult<T> {
  const client = useClient();
  return useQuery<T>({
    queryKey: [name, input],
    queryFn: () => client.call(name, input) as Promise<T>,
    enabled,
    placeholderData: keepLast ? keepPreviousData : undefined,
    refetchInterval: ({ state: { data } }) => data !== undefined && pollWhile?.(data) === true && POLL_MS,
  });
}

/** Runs a change, then reads again whatever is on the page. */
export function useAction<T = void>(
  run: (input: T) => Promise<unknown>,
): UseMutationResult<unknown, Error, T> {
  const cache = useQueryClient();
  return useMutation({ mutationFn: run, onSuccess: () => cache.invalidateQueries() });
}
