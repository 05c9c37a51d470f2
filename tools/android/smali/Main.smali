# Fyne's activity, with what Android tells it passed on to Go.
.class public Lapp/chuhe/game/Main;
.super Lorg/golang/app/GoNativeActivity;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Lorg/golang/app/GoNativeActivity;-><init>()V
    return-void
.end method

.method public onCreate(Landroid/os/Bundle;)V
    .locals 1
    const-string v0, "beforeCreate"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    invoke-super {p0, p1}, Lorg/golang/app/GoNativeActivity;->onCreate(Landroid/os/Bundle;)V
    const-string v0, "onCreate"
    invoke-static {p0, v0, p1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .locals 1
    invoke-super {p0, p1}, Lorg/golang/app/GoNativeActivity;->onNewIntent(Landroid/content/Intent;)V
    const-string v0, "onNewIntent"
    invoke-static {p0, v0, p1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method public onConfigurationChanged(Landroid/content/res/Configuration;)V
    .locals 1
    invoke-super {p0, p1}, Lorg/golang/app/GoNativeActivity;->onConfigurationChanged(Landroid/content/res/Configuration;)V
    const-string v0, "onConfigurationChanged"
    invoke-static {p0, v0, p1}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Lorg/golang/app/GoNativeActivity;->onResume()V
    const-string v0, "onResume"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method protected onPause()V
    .locals 1
    invoke-super {p0}, Lorg/golang/app/GoNativeActivity;->onPause()V
    const-string v0, "onPause"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method protected onStop()V
    .locals 1
    invoke-super {p0}, Lorg/golang/app/GoNativeActivity;->onStop()V
    const-string v0, "onStop"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method protected onDestroy()V
    .locals 1
    invoke-super {p0}, Lorg/golang/app/GoNativeActivity;->onDestroy()V
    const-string v0, "onDestroy"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method

.method public onBackPressed()V
    .locals 1
    const-string v0, "onBackPressed"
    invoke-static {p0, v0, p0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    invoke-super {p0}, Lorg/golang/app/GoNativeActivity;->onBackPressed()V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 3
    invoke-super {p0, p1, p2, p3}, Lorg/golang/app/GoNativeActivity;->onActivityResult(IILandroid/content/Intent;)V
    invoke-static {p1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    invoke-static {p2}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v2
    const-string v0, "onActivityResult"
    invoke-static {p0, v0, v1, v2, p3}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    return-void
.end method
