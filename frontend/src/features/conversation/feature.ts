import { SquarePen } from "lucide-react";
import type { Feature } from "@/app";
import { ConversationList } from "./ConversationList";
import { NewConversation } from "./NewConversation";
import { text } from "./strings";
import { ThreadPage } from "./Thread";

export default {
  routes: [
    { path: "/", access: "member", page: NewConversation },
    { path: "/c/:conversationId", access: "member", page: ThreadPage },
  ],
  navigation: [
    {
      to: "/",
      label: { en: text.en.fresh, fr: text.fr.fresh },
      icon: SquarePen,
      access: "member",
      place: "sidebar",
      order: 0,
    },
  ],
  slots: { sidebar: ConversationList },
} satisfies Feature;
