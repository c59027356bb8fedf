<?php

declare(strict_types=1);

namespace Parlour;

use WP_User;

/**
 * Vouches for the logged-in user with a short-lived token, which the page's script asks for once it has loaded.
 *
 * No token is ever in a page, where a cache would hand it to the next reader or keep it past its expiry. For the same
 * reason the request carries no nonce. It needs none: it changes nothing, and no other site can read its answer.
 */
final class Vouching
{
    private const ACTION = 'parlour_vouch';
    /** The server accepts 300 at most; this leaves room for either clock to be out. */
    private const LIFE_SECONDS = 180;

    public static function hook(): void
    {
        add_action('wp_ajax_' . self::ACTION, self::answer(...));
        add_action('wp_ajax_nopriv_' . self::ACTION, self::answer(...));
    }

    /** Where to ask for a token for this room. It is the same for everyone and never expires. */
    public static function url(string $room): string
    {
        $query = ['action' => self::ACTION, 'room' => $room, 'seal' => self::seal($room)];
        return add_query_arg($query, admin_url('admin-ajax.php', 'relative'));
    }

    /** Shows that the asker has seen a page with this room, so that a room on a private page stays private. */
    private static function seal(string $room): string
    {
        return substr(hash_hmac('sha256', "room:$room", wp_salt('parlour')), 0, 32);
    }

    /** admin-ajax.php has already told every cache not to keep this answer. */
    private static function answer(): void
    {
        $asked = fn (string $name): string => is_string($_GET[$name] ?? null) ? wp_unslash($_GET[$name]) : '';
        $room = $asked('room');
        if (!hash_equals(self::seal($room), $asked('seal'))) {
            wp_send_json(['message' => __('No page of this site shows that room.', 'parlour')], 403);
        }
        $user = wp_get_current_user();
        $secret = Settings::stored()->signingSecret();
        $isOwn = !is_multisite() || is_user_member_of_blog();
        /**
         * Filters whether a logged-in user may play in a room.
         *
         * @param bool    $mayPlay True for every user of this site.
         * @param WP_User $user
         * @param string  $room    The room's id.
         */
        $mayPlay = $user->exists() && $secret !== '' && apply_filters('parlour_may_play', $isOwn, $user, $room);
        wp_send_json(['vouch' => $mayPlay ? self::token($user, $room, $secret) : null]);
    }

    /** An HS256 JSON Web Token. */
    private static function token(WP_User $user, string $room, string $secret): string
    {
        $encode = fn (string $bytes): string => rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
        $claims = [
            'sub' => self::siteId() . ":$user->ID",
            'name' => wp_specialchars_decode($user->display_name, ENT_QUOTES),
            'room' => $room,
            'exp' => time() + self::LIFE_SECONDS,
        ];
        $signed = $encode('{"alg":"HS256","typ":"JWT"}') . '.' . $encode((string) wp_json_encode($claims));
        return "$signed." . $encode(hash_hmac('sha256', $signed, $secret, true));
    }

    /** Tells this site's user 1 from another site's, and outlasts a change of address. */
    private static function siteId(): string
    {
        // This does nothing once there is one.
        add_option('parlour_site', wp_generate_uuid4());
        return (string) get_option('parlour_site');
    }
}
