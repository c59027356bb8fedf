<?xml version="1.0"?>
<ruleset name="Parlour">
  <file>.</file>
  <file>../../tests/wordpress</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <!-- WordPress is configured by defining constants and then loading it. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>tests/wordpress</exclude-pattern>
  </rule>
</ruleset>
