<?php

declare(strict_types=1);

namespace Parlour;

/** Settings → Parlour. WordPress's own settings API checks the nonce and the user's rights. */
final class SettingsPage
{
    private const PAGE = 'parlour';
    /** Every member sees a token, and could try to guess a short secret from it. */
    private const SECRET_LENGTH = 16;

    public static function hook(string $plugin): void
    {
        add_action('admin_init', self::register(...));
        add_action('admin_menu', function (): void {
            add_options_page('Parlour', 'Parlour', 'manage_options', self::PAGE, self::render(...));
        });
        add_filter('plugin_action_links_' . plugin_basename($plugin), function (array $links): array {
            $url = admin_url('options-general.php?page=' . self::PAGE);
            return [sprintf('<a href="%s">%s</a>', esc_url($url), esc_html__('Settings', 'parlour')), ...$links];
        });
    }

    private static function register(): void
    {
        register_setting(self::PAGE, Settings::OPTION, ['type' => 'array', 'sanitize_callback' => self::accept(...)]);
        add_settings_section('server', '', '__return_null', self::PAGE);
        $stored = Settings::stored();
        self::field('server', __('Server address', 'parlour'), 'url', $stored->server, __(
            'Where your visitors reach Parlour, such as https://games.example.org.',
            'parlour',
        ));
        self::field('room', __('Room', 'parlour'), 'text', $stored->room, __(
            'The link of the room to show where a shortcode names none.',
            'parlour',
        ));
        // The secret is never sent back to a browser.
        self::field('secret', __('Secret', 'parlour'), 'password', '', match (true) {
            defined('PARLOUR_SECRET') => __('PARLOUR_SECRET in wp-config.php is used instead of this.', 'parlour'),
            $stored->secret !== '' => __('A secret is saved. Leave this empty to keep it.', 'parlour'),
            default => __('The server’s setting vouch/secret. Without it, everyone can only watch.', 'parlour'),
        });
    }

    private static function field(string $name, string $label, string $type, string $value, string $help): void
    {
        $render = fn (): int => printf(
            '<input class="regular-text code" id="parlour-%1$s" name="parlour[%1$s]" type="%2$s" value="%3$s"'
            . ' autocomplete="%4$s" aria-describedby="parlour-%1$s-help">'
            . '<p class="description" id="parlour-%1$s-help">%5$s</p>',
            esc_attr($name),
            esc_attr($type),
            esc_attr($value),
            $type === 'password' ? 'new-password' : 'off',
            esc_html($help),
        );
        add_settings_field($name, esc_html($label), $render, self::PAGE, 'server', ['label_for' => "parlour-$name"]);
    }

    /**
     * Takes each value that is good. For one that is not, it keeps the old value and says why.
     *
     * @return array{server: string, secret: string, room: string}
     */
    private static function accept(mixed $form): array
    {
        $old = Settings::stored();
        $typed = fn (string $name): string => is_string($form[$name] ?? null) ? trim($form[$name]) : '';
        $keep = function (string $value, string $why): string {
            add_settings_error(Settings::OPTION, 'parlour', esc_html($why));
            return $value;
        };
        return [
            'server' => $typed('server') === '' ? '' : Settings::parseServer($typed('server'))
                ?? $keep($old->server, __('The server address must be like https://games.example.org.', 'parlour')),
            'room' => $typed('room') === '' ? '' : Settings::parseRoom($typed('room'))
                ?? $keep($old->room, __('The room must be a link like https://games.example.org/r/…', 'parlour')),
            'secret' => match (true) {
                $typed('secret') === '' => $old->secret,
                strlen($typed('secret')) >= self::SECRET_LENGTH => $typed('secret'),
                /* translators: %d is a number of characters. */
                default => $keep($old->secret, sprintf(
                    __('The secret must have %d characters or more.', 'parlour'),
                    self::SECRET_LENGTH,
                )),
            },
        ];
    }

    private static function render(): void
    {
        echo '<div class="wrap"><h1>Parlour</h1>';
        printf('<form method="post" action="%s">', esc_url(admin_url('options.php')));
        settings_fields(self::PAGE);
        do_settings_sections(self::PAGE);
        submit_button();
        printf('</form><h2>%s</h2><table class="form-table" role="presentation">', esc_html__('Shortcodes', 'parlour'));
        $examples = [
            '[parlour screen="table"]' => __('The live table', 'parlour'),
            '[parlour screen="select"]' => __('The draw', 'parlour'),
            '[parlour room="LINK" screen="table"]' => __('Another room', 'parlour'),
        ];
        foreach ($examples as $code => $shows) {
            printf('<tr><th scope="row">%s</th><td><code>%s</code></td></tr>', esc_html($shows), esc_html($code));
        }
        echo '</table></div>';
    }
}
