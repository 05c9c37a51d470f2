<?xml version="1.0" encoding="utf-8"?>
<!-- The version is added from FyneApp.toml when the APK is built. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.chuhe.game">

  <!-- AAudio came with 26. -->
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="36" />

  <!-- For play on the local network. -->
  <uses-permission android:name="android.permission.INTERNET" />

  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.wifi" android:required="false" />

  <!-- Speech engines are hidden from an app that does not say this. -->
  <queries>
    <intent>
      <action android:name="android.intent.action.TTS_SERVICE" />
    </intent>
  </queries>

  <application
      android:allowBackup="true"
      android:appCategory="game"
      android:debuggable="false"
      android:enableOnBackInvokedCallback="true"
      android:extractNativeLibs="true"
      android:hasFragileUserData="true"
      android:icon="@mipmap/ic_launcher"
      android:label="@string/app_name">
    <activity
        android:name="app.chuhe.game.Main"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection|fontScale|density|mcc|mnc"
        android:exported="true"
        android:launchMode="singleTask"
        android:theme="@style/Launch">
      <meta-data android:name="android.app.lib_name" android:value="chuhe" />
      <!-- Android has no type for most records, and their addresses need not show an extension. -->
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:scheme="content" />
        <data android:mimeType="application/octet-stream" />
        <data android:mimeType="application/vnd.chess-pgn" />
        <data android:mimeType="application/x-chess-pgn" />
        <data android:mimeType="application/x-go-sgf" />
        <data android:mimeType="application/x-zip-compressed" />
        <data android:mimeType="application/xml" />
        <data android:mimeType="application/zip" />
        <data android:mimeType="text/html" />
        <data android:mimeType="text/xml" />
        <data android:mimeType="text/plain" />
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.SEND" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:mimeType="application/octet-stream" />
        <data android:mimeType="application/vnd.chess-pgn" />
        <data android:mimeType="application/x-chess-pgn" />
        <data android:mimeType="application/x-go-sgf" />
        <data android:mimeType="application/x-zip-compressed" />
        <data android:mimeType="application/xml" />
        <data android:mimeType="application/zip" />
        <data android:mimeType="text/html" />
        <data android:mimeType="text/xml" />
        <data android:mimeType="text/plain" />
      </intent-filter>
    </activity>

    <!-- This name can never change: it is in every icon on a home screen. -->
    <activity-alias
        android:name="org.golang.app.GoNativeActivity"
        android:exported="true"
        android:targetActivity="app.chuhe.game.Main">
      <meta-data android:name="android.app.lib_name" android:value="chuhe" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity-alias>

    <provider
        android:name="app.chuhe.game.Shared"
        android:authorities="app.chuhe.game.shared"
        android:exported="false"
        android:grantUriPermissions="true" />
  </application>
</manifest>
