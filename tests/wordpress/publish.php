<?php

// Publishes a page and prints its address. Usage: php publish.php ROOT TITLE CONTENT

declare(strict_types=1);

[, $root, $heading, $content] = $argv;
require_once "$root/wp-load.php";

kses_remove_filters();
$fields = ['post_type' => 'page', 'post_status' => 'publish', 'post_title' => $heading, 'post_content' => $content];
echo get_permalink(wp_insert_post(wp_slash($fields)));
