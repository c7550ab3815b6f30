<!-- Why no other device can open this page's address, and what to do about it. -->
<code>{location.hostname}</code> means “this device” on every device. To serve the room, run
<code>npm start -- --host 0.0.0.0</code> and open the address that it prints after “On your network”.
Or put the site on any static host.
