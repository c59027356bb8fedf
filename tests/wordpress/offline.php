<?php

// A must-use plugin that keeps the test's site from calling or mailing anyone.

declare(strict_types=1);

add_filter('pre_http_request', fn (): WP_Error => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
foreach (['core', 'plugins', 'themes'] as $part) {
    remove_action('admin_init', "_maybe_update_$part");
}
