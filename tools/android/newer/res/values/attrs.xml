<?xml version="1.0" encoding="utf-8"?>
<!-- The attributes of the manifest that Debian's framework, which is API 29, lacks. The IDs are Android's. -->
<resources>
  <attr name="enableOnBackInvokedCallback" format="boolean" />
  <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
</resources>
