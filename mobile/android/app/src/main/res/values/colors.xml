<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#faf8ef</color>
</resources>
