<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">Chuhe</string>
  <color name="paper">#F5EEDF</color>
  <bool name="light">true</bool>
  <!-- The page shows through the system's bars, as it must from Android 15 on. -->
  <style name="Launch" parent="@android:style/Theme.Material.Light.NoActionBar">
    <item name="android:windowBackground">@color/paper</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <item name="android:windowLightStatusBar">@bool/light</item>
  </style>
</resources>
