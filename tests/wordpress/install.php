<?php

// Installs the test's site, with its users and the plugin. Usage: php install.php ROOT PASSWORD

declare(strict_types=1);

[, $root, $password] = $argv;
(new mysqli('localhost', 'root', '', '', 0, getenv('SITE_SOCKET')))->query('CREATE DATABASE wordpress');

define('WP_INSTALLING', true);
require_once "$root/wp-load.php";
require_once "$root/wp-admin/includes/upgrade.php";

wp_install('The Office', 'admin', 'admin@blog.test', false, '', $password);
foreach (['ada' => 'ada & “co”', 'member3' => 'Member 3'] as $login => $name) {
    wp_insert_user(['user_login' => $login, 'user_pass' => $password, 'display_name' => $name]);
}
exit(is_wp_error(activate_plugin('parlour/parlour.php')) ? 1 : 0);
