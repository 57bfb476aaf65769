<?xml version="1.0" encoding="utf-8"?>
<!-- Written by "make languages". Android offers these as the app's own language. -->
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="en" />
    <locale android:name="nb" />
    <locale android:name="zh-Hans" />
</locale-config>
