"""What the commands in bench/ share. Nothing here is a command, or imports one."""
