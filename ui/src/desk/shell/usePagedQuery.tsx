import { useState } from "react";
import type { Page, Slice } from "../../bindings";
import type { Query } from "../../kit/queries";
import { Pager } from "../widgets/Pager";
import { useClubQuery } from "./useClubQuery";

/** One page of a long list, kept current, with the control that turns it. */
export function usePagedQuery<Fetched extends Page<unknown>>(
  pageAt: (slice: Slice) => Query<Fetched>,
  limit: number,
  opensAtRow = 0,
) {
  const [wanted, setWanted] = useState(opensAtRow - (opensAtRow % limit));
  const fetched = useClubQuery(pageOrLast(pageAt, { offset: wanted, limit }));
  const pager = fetched && fetched.page.total > limit && (
    <Pager offset={fetched.offset} limit={limit} total={fetched.page.total} onTurn={setWanted} />
  );
  return { page: fetched?.page ?? null, pager };
}

/** If the list has shrunk and no longer reaches `slice`, its last page is fetched instead. */
function pageOrLast<Fetched extends Page<unknown>>(pageAt: (slice: Slice) => Query<Fetched>, slice: Slice) {
  const wanted = pageAt(slice);
  async function queryFn() {
    const page = await wanted.queryFn();
    const lastOffset = Math.max(0, Math.ceil(page.total / slice.limit) - 1) * slice.limit;
    if (slice.offset <= lastOffset) return { offset: slice.offset, page };
    return { offset: lastOffset, page: await pageAt({ ...slice, offset: lastOffset }).queryFn() };
  }
  return { queryKey: ["pageOrLast", wanted.queryKey], queryFn };
}
