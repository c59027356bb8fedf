// The home page's picture: an open door, and beyond it a lamp over a laid table.

export function Doorway() {
  return (
    <svg class="doorway" viewBox="0 0 320 280" aria-hidden="true">
      <path d="M58 280V122a112 112 0 0 1 224 0v158z" fill="#0c3229" />
      <path d="M70 280V122a100 100 0 0 1 200 0v158z" fill="#e9a02a" />
      <path d="M152 88h36l82 128v64H70v-64z" fill="#f9d27c" />
      <g class="doorway-lamp">
        <path d="M170 20v44" stroke="#0c3229" stroke-width="3" />
        <circle cx="170" cy="89" r="9" fill="#fffcf4" />
        <path d="M141 89a29 28 0 0 1 58 0z" fill="#12463a" />
      </g>

      <path d="M163 222h14v42l26 16h-66l26-16z" fill="#5b3420" />
      <path d="M88 206v9a82 17 0 0 0 164 0v-9z" fill="#5b3420" />
      <ellipse cx="170" cy="206" rx="82" ry="17" fill="#1b7059" />

      <g transform="rotate(-13 130 204)">
        <rect x="112" y="152" width="38" height="54" rx="5" fill="#fffcf4" />
        <path d="M123 171l16 16m0-16l-16 16" stroke="#e0553b" stroke-width="5" stroke-linecap="round" />
      </g>
      <g transform="rotate(7 166 204)">
        <rect x="146" y="146" width="38" height="56" rx="5" fill="#fffcf4" stroke="#e6d5ab" />
        <circle cx="165" cy="174" r="9" fill="none" stroke="#27577d" stroke-width="5" />
      </g>
      <rect x="194" y="178" width="33" height="33" rx="7" fill="#e0553b" />
      <path d="M219 186h0m-8.5 8.5h0M202 203h0" stroke="#fffcf4" stroke-width="6.5" stroke-linecap="round" />

      <path d="M70 280V122Q66 62 14 34v246z" fill="#d9573e" />
      <path d="M26 62q28 22 32 62v36H26zm0 122h32v78H26z" fill="#b8422c" />
      <circle cx="23" cy="172" r="4.5" fill="#f2b63d" />
    </svg>
  );
}
