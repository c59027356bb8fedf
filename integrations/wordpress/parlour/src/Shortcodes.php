<?php

declare(strict_types=1);

namespace Parlour;

/** `[parlour]` and `[THAT]`. Their HTML is the same for every reader, so a page cache may keep it for good. */
final class Shortcodes
{
    private const SCREENS = ['table', 'select'];

    private function __construct(private readonly string $plugin)
    {
    }

    public static function hook(string $plugin): void
    {
        $shortcodes = new self($plugin);
        add_shortcode('parlour', $shortcodes->parlour(...));
        add_shortcode('THAT', $shortcodes->that(...));
    }

    /** @param array<string, string>|string $given WordPress passes an empty string for no attributes. */
    private function parlour(array|string $given): string
    {
        $attributes = shortcode_atts(['room' => '', 'screen' => 'table'], $given, 'parlour');
        return $this->frame($attributes['room'], $attributes['screen']);
    }

    /** @param array<string, string>|string $given */
    private function that(array|string $given): string
    {
        $attributes = shortcode_atts(['game' => 'gnss', 'screen' => 'table'], $given, 'THAT');
        return strtolower($attributes['game']) === 'gnss'
            ? $this->frame('', $attributes['screen'])
            : self::problem(__('the only game for this shortcode is "gnss".', 'parlour'));
    }

    private function frame(string $typedRoom, string $screen): string
    {
        $settings = Settings::stored();
        $room = Settings::parseRoom($typedRoom === '' ? $settings->room : $typedRoom);
        $screen = strtolower($screen);
        if ($settings->server === '') {
            return self::problem(__('enter the server’s address under Settings → Parlour.', 'parlour'));
        }
        if ($room === null) {
            return self::problem(__('give a room’s link as room="…", or under Settings → Parlour.', 'parlour'));
        }
        if (!in_array($screen, self::SCREENS, true)) {
            return self::problem(__('the screen must be "table" or "select".', 'parlour'));
        }
        $version = get_file_data($this->plugin, ['Version'])[0];
        wp_enqueue_script('parlour-vouch', plugins_url('assets/vouch.js', $this->plugin), [], $version, true);
        // The server's own script, which keeps the frame as tall as its contents, has the server's version.
        wp_enqueue_script('parlour-embed', "$settings->server/embed.js", [], null, true);
        return sprintf(
            '<iframe class="parlour" src="%s" title="%s" data-parlour-vouch="%s" height="600"'
            . ' style="display:block;width:100%%;border:0"></iframe>',
            esc_url("$settings->server/embed/$room?screen=$screen"),
            $screen === 'table' ? esc_attr__('Live table', 'parlour') : esc_attr__('Your pick', 'parlour'),
            esc_url(Vouching::url($room)),
        );
    }

    /** Tells those who can mend the page; other readers see nothing. */
    private static function problem(string $what): string
    {
        return current_user_can('edit_posts') ? '<p role="alert">Parlour: ' . esc_html($what) . '</p>' : '';
    }
}
