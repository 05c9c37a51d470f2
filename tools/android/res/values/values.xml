<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">Chuhe</string>
  <color name="paper">#F5EEDF</color>
  <style name="Launch" parent="@android:style/Theme">
    <item name="android:windowBackground">@color/paper</item>
    <item name="android:windowNoTitle">true</item>
  </style>
</resources>
