<?php

/**
 * Plugin Name: Parlour
 * Description: Shows a live sweepstake or pool from your Parlour server, and lets logged-in users play in it.
 * Version: 0.1.0
 * Requires at least: 6.0
 * Requires PHP: 8.1
 * License: MIT OR Apache-2.0
 * Update URI: false
 * Text Domain: parlour
 */

declare(strict_types=1);

namespace Parlour;

defined('ABSPATH') || exit;

require_once __DIR__ . '/src/Settings.php';
require_once __DIR__ . '/src/SettingsPage.php';
require_once __DIR__ . '/src/Shortcodes.php';
require_once __DIR__ . '/src/Vouching.php';

SettingsPage::hook(__FILE__);
Shortcodes::hook(__FILE__);
Vouching::hook();
