# An empty view over the window, through which a screen reader finds what Fyne has drawn.
.class public Lapp/chuhe/game/ReaderView;
.super Landroid/view/View;

.field private final nodes:Lapp/chuhe/game/Nodes;

.method public constructor <init>(Landroid/content/Context;)V
    .locals 1
    invoke-direct {p0, p1}, Landroid/view/View;-><init>(Landroid/content/Context;)V
    new-instance v0, Lapp/chuhe/game/Nodes;
    invoke-direct {v0}, Lapp/chuhe/game/Nodes;-><init>()V
    iput-object v0, p0, Lapp/chuhe/game/ReaderView;->nodes:Lapp/chuhe/game/Nodes;
    return-void
.end method

.method public getAccessibilityNodeProvider()Landroid/view/accessibility/AccessibilityNodeProvider;
    .locals 1
    iget-object v0, p0, Lapp/chuhe/game/ReaderView;->nodes:Lapp/chuhe/game/Nodes;
    return-object v0
.end method

.method protected dispatchHoverEvent(Landroid/view/MotionEvent;)Z
    .locals 1
    const-string v0, "dispatchHoverEvent"
    invoke-static {p0, v0, p1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    invoke-static {v0}, Lapp/chuhe/game/Bridge;->isTrue(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method
