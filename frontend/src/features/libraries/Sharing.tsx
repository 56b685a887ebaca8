import { useState } from "react";
import { api, type Schemas, unwrap } from "@/api";
import { useStrings } from "@/i18n";
import { Button, Dialog, ErrorMessage, Form, Loaded, optionsOf, Row, Select, Stack, TextField } from "@/ui";
import styles from "./Libraries.module.css";
import { byId, type Library, useChange, useShares } from "./queries";
import { text } from "./strings";

type Role = Schemas["LibraryShare"]["role"];
type Right = Role | "none";

const SHARES = "/api/v1/libraries/{library_id}/shares";

export function Sharing({ library: { id, everyone }, onClose }: { library: Library; onClose: () => void }) {
  const t = useStrings(text);
  const [email, setEmail] = useState("");
  const [role, setRole] = useState<Role>("reader");
  const give = (body: Schemas["NewLibraryShare"]) => unwrap(api.PUT(SHARES, { ...byId(id), body }));
  const inviting = useChange(give, () => setEmail(""));
  const opening = useChange((right: Right) => {
    const body = { everyone: right === "none" ? null : right };
    return unwrap(api.PATCH("/api/v1/libraries/{library_id}", { ...byId(id), body }));
  });
  const changing = useChange(async ([share, right]: [Schemas["LibraryShare"], Right]) => {
    const path = { library_id: id, colleague_id: share.account_id };
    if (right === "none") await unwrap(api.DELETE(`${SHARES}/{colleague_id}`, { params: { path } }));
    else await give({ email: share.email, role: right });
  });
  const rights = optionsOf<Right>(t.rights);
  return (
    <Dialog title={t.share} onClose={onClose}>
      <Stack>
        <Select label={t.everyone} value={everyone ?? "none"} options={rights} onChange={opening.mutate} />
        <Loaded query={useShares(id)}>
          {(shares) =>
            shares.map((share) => (
              <Select<Right>
                key={share.account_id}
                label={share.email}
                value={share.role}
                options={rights}
                onChange={(right) => changing.mutate([share, right])}
              />
            ))
          }
        </Loaded>
        <Form onSubmit={() => inviting.mutate({ email, role })}>
          <Row align="end">
            <TextField
              required
              type="email"
              className={styles.grow}
              label={t.colleague}
              value={email}
              onChange={setEmail}
            />
            <Select
              label={t.right}
              value={role}
              options={optionsOf({ reader: t.rights.reader, editor: t.rights.editor })}
              onChange={setRole}
            />
            <Button type="submit" variant="primary" busy={inviting.isPending}>
              {t.share}
            </Button>
          </Row>
        </Form>
        <ErrorMessage error={inviting.error ?? opening.error ?? changing.error} />
      </Stack>
    </Dialog>
  );
}
