<?php

// A throw-away site on loopback. site.ts sets the environment.

declare(strict_types=1);

define('DB_HOST', 'localhost:' . getenv('SITE_SOCKET'));
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('SITE_URL') ?: "http://blog.test:{$_SERVER['SERVER_PORT']}");
define('WP_SITEURL', WP_HOME);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
define('DISABLE_WP_CRON', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
$table_prefix = 'wp_';

require_once ABSPATH . 'wp-settings.php';
