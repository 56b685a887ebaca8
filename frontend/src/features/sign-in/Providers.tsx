import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "@/api";
import { common, useStrings } from "@/i18n";
import { Button, Callout, LinkButton, Stack } from "@/ui";
import styles from "./SignIn.module.css";
import { text } from "./strings";

/** One button for each identity provider that the instance has. */
export function Providers({ next }: { next: string }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const { data, error, refetch } = useQuery({
    queryKey: ["identity-providers"],
    queryFn: () => unwrap(api.GET("/api/v1/auth/providers")),
  });
  if (error && !data) {
    const retry = (
      <Button size="small" onClick={() => refetch()}>
        {t.retry}
      </Button>
    );
    return (
      <Callout tone="warning" role="alert" action={retry}>
        {t.providersFailed}
      </Callout>
    );
  }
  if (!data?.length) return null;
  return (
    <Stack gap={2}>
      <p className={styles.or}>{t.or}</p>
      {data.map(({ id, name }) => (
        <LinkButton
          key={id}
          reloadDocument
          to={`/api/v1/auth/providers/${id}/start?${new URLSearchParams({ next })}`}
        >
          {t.continueWith(name)}
        </LinkButton>
      ))}
    </Stack>
  );
}
