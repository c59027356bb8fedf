<?php

// Forgets the server and the secret when the plugin is deleted. The site's id stays, so that its users are still the
// same members if the plugin is installed again.

declare(strict_types=1);

defined('WP_UNINSTALL_PLUGIN') || exit;

delete_option('parlour');
