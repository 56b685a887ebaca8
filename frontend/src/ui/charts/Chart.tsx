import styles from "./charts.module.css";
import { seriesColour, ticks } from "./scale";

const MAX_AXIS_LABELS = 4;

export interface Series {
  name: string;
  /** One for each of the chart's labels. Null is unknown, and draws nothing. */
  values: readonly (number | null)[];
}

interface ChartProps {
  label: string;
  /** Several series of columns are stacked. */
  kind: "columns" | "lines";
  labels: readonly string[];
  series: readonly Series[];
  format: (value: number | null) => string;
}

/** Values along one axis, usually days. Screen readers get the same figures as a table. */
export function Chart(props: ChartProps) {
  const { label, kind, labels, series, format } = props;
  const at = (position: number) => series.map(({ values }) => values[position] ?? 0);
  const heights = labels.map((_, position) =>
    kind === "columns" ? sum(at(position)) : Math.max(...at(position)),
  );
  const whole = series.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0)));
  const marks = ticks(Math.max(0, ...heights)).filter((mark) => !whole || Number.isInteger(mark));
  const top = marks.at(-1) ?? 1;
  const every = Math.ceil(labels.length / MAX_AXIS_LABELS);
  const x = (position: number) => `${((position + 0.5) / labels.length) * 100}%`;
  const y = (value: number) => `${100 - (value / top) * 100}%`;
  const Marks = kind === "columns" ? Columns : Lines;
  return (
    <figure className={styles.chart} aria-label={label}>
      <div className={styles.plot} aria-hidden>
        <div className={styles.scale}>
          {marks.map((mark) => (
            <span key={mark}>{format(mark)}</span>
          ))}
        </div>
        <svg>
          {marks.map((mark) => (
            <line key={mark} className={styles.rule} x2="100%" y1={y(mark)} y2={y(mark)} />
          ))}
          <Marks series={series} x={x} y={y} top={top} />
          {labels.map((name, position) => (
            <g key={position}>
              <rect className={styles.hover} x={x(position - 0.5)} width={x(0.5)} height="100%">
                <title>
                  {[
                    name,
                    ...series.map((one) => `${one.name} · ${format(one.values[position] ?? null)}`),
                  ].join("\n")}
                </title>
              </rect>
              {position % every === Math.floor((every - 1) / 2) && (
                <text x={x(position)} y="100%" dy="1.5em">
                  {name}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      {series.length > 1 && <Legend series={series} />}
      <Figures {...props} />
    </figure>
  );
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

interface MarksProps {
  series: readonly Series[];
  top: number;
  x: (position: number) => string;
  y: (value: number) => string;
}

function Columns({ series, top, x, y }: MarksProps) {
  const half = (series[0]?.values.length ?? 0) < 6 ? 0.15 : 0.35;
  return series.map(({ name, values }, layer) => (
    <g key={name} fill={seriesColour(layer)}>
      {values.map((value, position) => {
        const reach = sum(series.slice(0, layer + 1).map((one) => one.values[position] ?? 0));
        const height = `${((value ?? 0) / top) * 100}%`;
        return (
          <rect
            key={position}
            x={x(position - half)}
            y={y(reach)}
            width={x(2 * half - 0.5)}
            height={height}
            rx={1.5}
          />
        );
      })}
    </g>
  ));
}

function Lines({ series, x, y }: MarksProps) {
  return series.map(({ name, values }, layer) => (
    <g key={name} fill={seriesColour(layer)} stroke={seriesColour(layer)} strokeWidth={1.75}>
      {values.map((value, position) => {
        const next = values[position + 1];
        if (value === null) return null;
        return (
          <g key={position}>
            <circle cx={x(position)} cy={y(value)} r={1.75} />
            {next != null && <line x1={x(position)} y1={y(value)} x2={x(position + 1)} y2={y(next)} />}
          </g>
        );
      })}
    </g>
  ));
}

function Legend({ series }: { series: readonly Series[] }) {
  return (
    <div className={styles.legend} aria-hidden>
      {series.map(({ name }, layer) => (
        <span key={name}>
          <i style={{ background: seriesColour(layer) }} />
          {name}
        </span>
      ))}
    </div>
  );
}

function Figures({ label, labels, series, format }: ChartProps) {
  return (
    <div className="visually-hidden">
      <table>
        <thead>
          <tr>
            {[label, ...series.map(({ name }) => name)].map((name, position) => (
              <th key={position} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((name, position) => (
            <tr key={position}>
              <th scope="row">{name}</th>
              {series.map((one) => (
                <td key={one.name}>{format(one.values[position] ?? null)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
