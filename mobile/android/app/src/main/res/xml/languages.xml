<?xml version="1.0" encoding="utf-8"?>
<!-- Written by "make languages". Android offers these as the app's own language. -->
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="en" />
    <locale android:name="de" />
    <locale android:name="es" />
    <locale android:name="fr" />
    <locale android:name="ja" />
    <locale android:name="nb" />
    <locale android:name="pt-BR" />
    <locale android:name="ru" />
    <locale android:name="zh-Hant" />
    <locale android:name="zh-Hans" />
</locale-config>
