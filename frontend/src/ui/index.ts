export { Button, FileButton, IconButton, LinkButton } from "./Button";
export { BarList } from "./charts/BarList";
export { Chart, type Series } from "./charts/Chart";
export { Checkbox, Chip, ListField, RadioList, Segmented, Switch } from "./Choices";
export { CopyButton } from "./CopyButton";
export { ConfirmDialog, Dialog, DialogButtons, Sheet } from "./Dialog";
export { Diff } from "./Diff";
export { Badge, Callout, CodeBlock, Disclosure, Facts, Muted, Quote, Stat } from "./Display";
export { Dock } from "./Dock";
export {
  Field,
  Form,
  NumberField,
  type Option,
  optionsOf,
  SearchField,
  Select,
  TextArea,
  TextField,
} from "./Fields";
export { Card, CenteredPage, Grid, Page, Row, Section, Stack } from "./Layout";
export { Logo } from "./Logo";
export { AnchoredPopover, Menu, MenuChoices, MenuItem, MenuSeparator, Popover, Tooltip } from "./Popups";
export { ProgressBar, Spinner } from "./Progress";
export { ResizeHandle, SidePanel, useRoomForPanel } from "./SidePanel";
export { Empty, ErrorMessage, Failed, Loaded, Loading, Reconnecting } from "./States";
export { type Column, Table } from "./Table";
export { NavTabs, Tabs } from "./Tabs";
export { toast, Toaster, toastError } from "./toast";
export type { Tone } from "./tone";
