<?xml version="1.0" encoding="utf-8"?>
<!-- The version is added from FyneApp.toml when the APK is built. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.chuhe.game">

  <!-- AAudio came with 26. The target stays low because at 36 Android no longer sends the Back key. -->
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="29" />

  <!-- For play on the local network. -->
  <uses-permission android:name="android.permission.INTERNET" />

  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.wifi" android:required="false" />

  <application
      android:allowBackup="true"
      android:appCategory="game"
      android:debuggable="false"
      android:extractNativeLibs="true"
      android:icon="@mipmap/ic_launcher"
      android:label="@string/app_name">
    <activity
        android:name="org.golang.app.GoNativeActivity"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection|fontScale"
        android:exported="true"
        android:launchMode="singleTask"
        android:theme="@style/Launch">
      <meta-data android:name="android.app.lib_name" android:value="chuhe" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
