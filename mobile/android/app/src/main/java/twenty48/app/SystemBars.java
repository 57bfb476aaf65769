package twenty48.app;

import android.graphics.Insets;
import android.graphics.Rect;
import android.graphics.drawable.ColorDrawable;
import android.os.Build;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;

/** The status bar, the navigation bar and the notch, before and after Android 11 changed their API. */
@SuppressWarnings("deprecation")
final class SystemBars {
    private static final int BEHIND_BARS = View.SYSTEM_UI_FLAG_LAYOUT_STABLE
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    private SystemBars() { }

    /** Lets the game fill the screen from edge to edge. */
    static void drawBehind(Window window) {
        if (Build.VERSION.SDK_INT < 30) {
            window.getDecorView().setSystemUiVisibility(BEHIND_BARS);
            return;
        }
        window.setDecorFitsSystemWindows(false);
        WindowManager.LayoutParams attributes = window.getAttributes();
        attributes.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
        window.setAttributes(attributes);
    }

    /** Returns how many pixels are covered at each edge. */
    static Rect coveredEdges(WindowInsets insets) {
        if (Build.VERSION.SDK_INT < 30) {
            return new Rect(insets.getStableInsetLeft(), insets.getStableInsetTop(),
                    insets.getStableInsetRight(), insets.getStableInsetBottom());
        }
        Insets edges = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        return new Rect(edges.left, edges.top, edges.right, edges.bottom);
    }

    /** Makes the bars' icons readable on a page of that colour. */
    static void match(Window window, int page, boolean dark) {
        window.setBackgroundDrawable(new ColorDrawable(0xff000000 | page));
        if (Build.VERSION.SDK_INT < 30) {
            int light = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
            window.getDecorView().setSystemUiVisibility(BEHIND_BARS | (dark ? 0 : light));
            return;
        }
        int light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
                | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
        window.getInsetsController().setSystemBarsAppearance(dark ? 0 : light, light);
    }
}
