package android.view;

public record MotionEvent(int getActionMasked, float getRawX, float getRawY) {}
