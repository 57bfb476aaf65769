package twenty48.app;

import android.content.Context;
import android.graphics.Rect;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.WindowInsets;
import java.util.function.Consumer;
import twenty48.mobile.EbitenView;
import twenty48.mobile.Game;

/** The engine's view, which here passes touches and the safe area straight to the game. */
final class GameView extends EbitenView {
    private final Game game;
    private final Consumer<Exception> onFailure;

    GameView(Context context, Game game, Consumer<Exception> onFailure) {
        super(context);
        this.game = game;
        this.onFailure = onFailure;
        setDefaultFocusHighlightEnabled(false);
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int acting = event.getActionIndex();
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN ->
                    game.touchDown(event.getPointerId(acting), dp(event.getX(acting)), dp(event.getY(acting)));
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP ->
                    game.touchUp(event.getPointerId(acting), dp(event.getX(acting)), dp(event.getY(acting)));
            case MotionEvent.ACTION_MOVE -> {
                for (int i = 0; i < event.getPointerCount(); i++) {
                    game.touchMove(event.getPointerId(i), dp(event.getX(i)), dp(event.getY(i)));
                }
            }
            case MotionEvent.ACTION_CANCEL -> {
                for (int i = 0; i < event.getPointerCount(); i++) {
                    game.touchCancel(event.getPointerId(i));
                }
            }
            default -> { }
        }
        return true;
    }

    // The engine would swallow the system's keys: Back, volume and media.

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return !event.isSystem() && super.onKeyDown(code, event);
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        return !event.isSystem() && super.onKeyUp(code, event);
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Rect covered = SystemBars.coveredEdges(insets);
        game.setSafeArea(dp(covered.top), dp(covered.right), dp(covered.bottom), dp(covered.left));
        return super.onApplyWindowInsets(insets);
    }

    @Override
    protected void onErrorOnGameUpdate(Exception failure) {
        onFailure.accept(failure);
    }

    private double dp(double pixels) {
        return pixels / getResources().getDisplayMetrics().density;
    }
}
