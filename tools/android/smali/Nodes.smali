# Answers a screen reader's questions about the nodes of ReaderView.
.class public Lapp/chuhe/game/Nodes;
.super Landroid/view/accessibility/AccessibilityNodeProvider;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/view/accessibility/AccessibilityNodeProvider;-><init>()V
    return-void
.end method

.method public createAccessibilityNodeInfo(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    .locals 2
    invoke-static {p1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    const-string v0, "createAccessibilityNodeInfo"
    invoke-static {p0, v0, v1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/view/accessibility/AccessibilityNodeInfo;
    return-object v0
.end method

.method public findFocus(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    .locals 2
    invoke-static {p1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    const-string v0, "findFocus"
    invoke-static {p0, v0, v1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/view/accessibility/AccessibilityNodeInfo;
    return-object v0
.end method

.method public performAction(IILandroid/os/Bundle;)Z
    .locals 3
    invoke-static {p1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    invoke-static {p2}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v2
    const-string v0, "performAction"
    invoke-static {p0, v0, v1, v2, p3}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    invoke-static {v0}, Lapp/chuhe/game/Bridge;->isTrue(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method
