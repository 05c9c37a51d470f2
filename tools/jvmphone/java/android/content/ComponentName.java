package android.content;

public record ComponentName(String name) {}
