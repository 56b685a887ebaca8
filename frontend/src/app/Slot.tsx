import { type ComponentType, createContext, Suspense, use } from "react";
import { Boundary } from "./Boundary";
import type { Feature, SlotProps } from "./feature";

/** Given by the app, so that a feature can use a slot without importing the features that fill it. */
export const Features = createContext<Feature[]>([]);

export function Slot<Name extends keyof SlotProps>({ name, ...props }: { name: Name } & SlotProps[Name]) {
  return use(Features).map((feature, position) => {
    const Filler = feature.slots?.[name] as ComponentType<object> | undefined;
    return (
      Filler && (
        <Boundary key={position}>
          <Suspense>
            <Filler {...props} />
          </Suspense>
        </Boundary>
      )
    );
  });
}
