<?php

declare(strict_types=1);

namespace Parlour;

/** What the site's administrator has set. A value that is not set is the empty string. */
final class Settings
{
    public const OPTION = 'parlour';

    public function __construct(
        /** The server's address, with no slash at its end. */
        public readonly string $server,
        public readonly string $secret,
        /** The room for shortcodes that name none. */
        public readonly string $room,
    ) {
    }

    public static function stored(): self
    {
        $stored = (array) get_option(self::OPTION, []);
        $text = fn (string $name): string => is_string($stored[$name] ?? null) ? $stored[$name] : '';
        return new self($text('server'), $text('secret'), $text('room'));
    }

    /** The secret to sign with. One in wp-config.php wins, for those who keep secrets out of the database. */
    public function signingSecret(): string
    {
        return defined('PARLOUR_SECRET') ? (string) constant('PARLOUR_SECRET') : $this->secret;
    }

    /** Reads an http or https address, which may have a path. Null if it is none. */
    public static function parseServer(string $typed): ?string
    {
        $parts = wp_parse_url($typed) ?: [];
        $isPlain = !array_intersect_key($parts, array_flip(['user', 'pass', 'query', 'fragment']));
        $isWeb = isset($parts['host']) && in_array($parts['scheme'] ?? '', ['http', 'https'], true);
        return $isPlain && $isWeb && esc_url_raw($typed) === $typed ? untrailingslashit($typed) : null;
    }

    /** Reads a room's id from the id itself or from a link, without any invitation in it. Null if it is neither. */
    public static function parseRoom(string $typed): ?string
    {
        $pattern = '~^(?:https?://[^?#]*/(?:r|embed)/(?<id>[\w-]{1,64})(?:[/?#].*)?|(?<id>[\w-]{1,64}))$~JD';
        return preg_match($pattern, trim($typed), $found) ? $found['id'] : null;
    }
}
