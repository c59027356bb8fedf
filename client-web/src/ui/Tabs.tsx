// The sub-pages of a page. They are links, so each has an address and the back button works.

interface Props {
  label: string;
  /** The `id` of the present tab. */
  current: string;
  tabs: readonly { id: string; label: string; href: string }[];
  /** For a second row, beneath the page's own tabs. */
  pills?: boolean;
}

export function Tabs({ label, current, tabs, pills }: Props) {
  return (
    <nav class={pills ? "pills" : "tabs"} aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.id} href={tab.href} aria-current={tab.id === current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
