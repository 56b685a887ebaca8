import { Toast } from "@base-ui/react/toast";
import { X } from "lucide-react";
import { common, useStrings } from "@/i18n";
import styles from "./toast.module.css";

const manager = Toast.createToastManager();

/** Confirms an action in passing. The same message again renews its toast. */
export function toast(message: string): void {
  manager.add({ id: message, description: message });
}

/** Reports a failed action that has no place of its own on the page. It stays until it is closed. */
export function toastError(error: Error): void {
  manager.add({ id: error.message, description: error.message, type: "error", timeout: 0 });
}

export function Toaster() {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className={styles.viewport}>
          <Toasts />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function Toasts() {
  const t = useStrings(common);
  return Toast.useToastManager().toasts.map((item) => (
    <Toast.Root key={item.id} toast={item} className={styles.toast} role="status" aria-modal={undefined}>
      <Toast.Description />
      <Toast.Close aria-label={t.close} aria-hidden={false} className={styles.close}>
        <X aria-hidden />
      </Toast.Close>
    </Toast.Root>
  ));
}
