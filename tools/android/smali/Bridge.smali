# The one way from Java into Go, which is internal/android/jni. As a Proxy's handler it stands for any listener.
#
# Debian has no compiler from Java to dex, so these classes are written in dex's assembly language.
# They have no branches, because only a phone can verify them: all decisions are Go's.
.class public final Lapp/chuhe/game/Bridge;
.super Ljava/lang/Object;
.implements Ljava/lang/reflect/InvocationHandler;

.field private final id:I

# The provider can run before any activity has loaded the library.
.method static constructor <clinit>()V
    .locals 1
    const-string v0, "chuhe"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method private constructor <init>(I)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput p1, p0, Lapp/chuhe/game/Bridge;->id:I
    return-void
.end method

.method private static native call(ILjava/lang/Object;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;
.end method

# tell(self, name, a, b, c) passes an overridden method on. If Go is out of reach, it logs that and returns null.
.method static tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    .locals 2
    filled-new-array {p2, p3, p4}, [Ljava/lang/Object;
    move-result-object v1
    const/4 v0, 0x0
    :try
    invoke-static {v0, p0, p1, v1}, Lapp/chuhe/game/Bridge;->call(ILjava/lang/Object;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;
    :tried
    .catch Ljava/lang/Throwable; {:try .. :tried} :failed
    move-result-object v0
    return-object v0

    :failed
    move-exception v1
    const-string v0, "Chuhe"
    invoke-static {v0, p1, v1}, Landroid/util/Log;->e(Ljava/lang/String;Ljava/lang/String;Ljava/lang/Throwable;)I
    const/4 v0, 0x0
    return-object v0
.end method

# tell(self, name, a)
.method static tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
    .locals 1
    const/4 v0, 0x0
    invoke-static {p0, p1, p2, v0, v0}, Lapp/chuhe/game/Bridge;->tell(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

# isTrue(answer) takes null for false.
.method static isTrue(Ljava/lang/Object;)Z
    .locals 1
    sget-object v0, Ljava/lang/Boolean;->TRUE:Ljava/lang/Boolean;
    invoke-virtual {v0, p0}, Ljava/lang/Boolean;->equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

# implement(type, id) makes an object of an interface, whose methods go to the Go listener with that ID.
.method static implement(Ljava/lang/Class;I)Ljava/lang/Object;
    .locals 3
    const-class v0, Lapp/chuhe/game/Bridge;
    invoke-virtual {v0}, Ljava/lang/Class;->getClassLoader()Ljava/lang/ClassLoader;
    move-result-object v0
    filled-new-array {p0}, [Ljava/lang/Class;
    move-result-object v1
    new-instance v2, Lapp/chuhe/game/Bridge;
    invoke-direct {v2, p1}, Lapp/chuhe/game/Bridge;-><init>(I)V
    invoke-static {v0, v1, v2}, Ljava/lang/reflect/Proxy;->newProxyInstance(Ljava/lang/ClassLoader;[Ljava/lang/Class;Ljava/lang/reflect/InvocationHandler;)Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method public invoke(Ljava/lang/Object;Ljava/lang/reflect/Method;[Ljava/lang/Object;)Ljava/lang/Object;
    .locals 2
    iget v0, p0, Lapp/chuhe/game/Bridge;->id:I
    invoke-virtual {p2}, Ljava/lang/reflect/Method;->getName()Ljava/lang/String;
    move-result-object v1
    invoke-static {v0, p1, v1, p3}, Lapp/chuhe/game/Bridge;->call(ILjava/lang/Object;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method
