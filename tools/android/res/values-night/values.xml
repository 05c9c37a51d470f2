<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="paper">#1C1916</color>
  <bool name="light">false</bool>
</resources>
