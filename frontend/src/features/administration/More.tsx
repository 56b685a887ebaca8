import { useStrings } from "@/i18n";
import { Button, Row } from "@/ui";
import { text } from "./strings";

interface Paged {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function More({ query }: { query: Paged }) {
  const t = useStrings(text);
  if (!query.hasNextPage) return null;
  return (
    <Row justify="center">
      <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        {t.more}
      </Button>
    </Row>
  );
}
