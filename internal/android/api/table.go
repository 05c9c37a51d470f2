package api

// Each member is listed under the class that declares it.

// Chuhe's own classes, in tools/android/smali.
var (
	Bridge          = Class("app.chuhe.game.Bridge")
	BridgeImplement = Bridge.member("static Object implement(Class, int)")

	ReaderView    = Class("app.chuhe.game.ReaderView")
	NewReaderView = ReaderView.member("new(android.content.Context)")
)

// Fyne's activity, whose private members JNI can reach.
var (
	fyneActivity     = Class("org.golang.app.GoNativeActivity")
	FyneUpdateLayout = fyneActivity.member("void updateLayout()")
	FyneKeyboardUp   = fyneActivity.member("boolean keyboardUp")
	FyneTextField    = fyneActivity.member("android.widget.EditText mTextEdit")
)

// Java's own.
var (
	Object   = Class("java.lang.Object")
	ToString = Object.member("String toString()")
	String   = Class("java.lang.String")
	Run      = Class("java.lang.Runnable").member("void run()")

	BoxBoolean = Class("java.lang.Boolean").member("static Boolean valueOf(boolean)")
	BoxInt     = Class("java.lang.Integer").member("static Integer valueOf(int)")
	BoxLong    = Class("java.lang.Long").member("static Long valueOf(long)")
	UnboxInt   = Class("java.lang.Integer").member("int intValue()")

	SecurityException     = Class("java.lang.SecurityException")
	FileNotFoundException = Class("java.io.FileNotFoundException")
	FilePath              = Class("java.io.File").member("String getPath()")

	ListAdd     = Class("java.util.List").member("boolean add(Object)")
	ListIsEmpty = Class("java.util.List").member("boolean isEmpty()")
	NewList     = Class("java.util.ArrayList").member("new()")

	LocaleForTag = Class("java.util.Locale").member("static java.util.Locale forLanguageTag(String)")
	LocaleTag    = Class("java.util.Locale").member("String toLanguageTag()")

	timeZone    = Class("java.util.TimeZone")
	DefaultZone = timeZone.member("static java.util.TimeZone getDefault()")
	ZoneID      = timeZone.member("String getID()")
	ZoneOffset  = timeZone.member("int getOffset(long)")
)

// The system and its settings.
var (
	SDK         = Class("android.os.Build$VERSION").member("static int SDK_INT")
	MainLooper  = Class("android.os.Looper").member("static android.os.Looper getMainLooper()")
	NewHandler  = Class("android.os.Handler").member("new(android.os.Looper)")
	HandlerPost = Class("android.os.Handler").member("boolean post(Runnable)")

	context              = Class("android.content.Context")
	ApplicationContext   = context.member("android.content.Context getApplicationContext()")
	CacheDir             = context.member("java.io.File getCacheDir()")
	ContentResolver      = context.member("android.content.ContentResolver getContentResolver()")
	PackageManager       = context.member("android.content.pm.PackageManager getPackageManager()")
	Resources            = context.member("android.content.res.Resources getResources()")
	SystemService        = context.member("Object getSystemService(String)")
	StartActivity        = context.member("void startActivity(android.content.Intent)")
	AccessibilityService = constant(context, "ACCESSIBILITY_SERVICE", "accessibility")
	AudioService         = constant(context, "AUDIO_SERVICE", "audio")
	ClipboardService     = constant(context, "CLIPBOARD_SERVICE", "clipboard")
	InputMethodService   = constant(context, "INPUT_METHOD_SERVICE", "input_method")

	Configuration = Class("android.content.res.Resources").member("android.content.res.Configuration getConfiguration()")
	configuration = Class("android.content.res.Configuration")
	DensityDPI    = configuration.member("int densityDpi")
	FontScale     = configuration.member("float fontScale")
	UIMode        = configuration.member("int uiMode")
	Locales       = configuration.member("android.os.LocaleList getLocales()")
	NightMask     = constant(configuration, "UI_MODE_NIGHT_MASK", 48)
	NightYes      = constant(configuration, "UI_MODE_NIGHT_YES", 32)
	LocaleAt      = Class("android.os.LocaleList").member("java.util.Locale get(int)")
	DefaultDPI    = constant("android.util.DisplayMetrics", "DENSITY_DEFAULT", 160)
)

// The activity, and Back.
var (
	activity        = Class("android.app.Activity")
	ActivityIntent  = activity.member("android.content.Intent getIntent()")
	ActivityWindow  = activity.member("android.view.Window getWindow()")
	AddContentView  = activity.member("void addContentView(android.view.View, android.view.ViewGroup$LayoutParams)")
	StartForResult  = activity.member("void startActivityForResult(android.content.Intent, int)")
	SetVolumeStream = activity.member("void setVolumeControlStream(int)")
	OnBackPressed   = activity.member("void onBackPressed()")
	BackDispatcher  = activity.member("android.window.OnBackInvokedDispatcher getOnBackInvokedDispatcher()").since(33)
	ResultOK        = constant(activity, "RESULT_OK", -1)

	backDispatcher = Class("android.window.OnBackInvokedDispatcher")
	RegisterBack   = backDispatcher.member("void registerOnBackInvokedCallback(int, android.window.OnBackInvokedCallback)").since(33)
	BackPriority   = constant(backDispatcher, "PRIORITY_DEFAULT", 0)
	OnBackInvoked  = Class("android.window.OnBackInvokedCallback").member("void onBackInvoked()").since(33)
)

// The window and its views.
var (
	window           = Class("android.view.Window")
	DecorView        = window.member("android.view.View getDecorView()")
	SetWindowFlags   = window.member("void setFlags(int, int)")
	ExcludeGestures  = window.member("void setSystemGestureExclusionRects(java.util.List)").since(29)
	InsetsController = window.member("android.view.WindowInsetsController getInsetsController()").since(30)
	KeepScreenOn     = constant("android.view.WindowManager$LayoutParams", "FLAG_KEEP_SCREEN_ON", 128)

	insetsController   = Class("android.view.WindowInsetsController")
	SetBarsAppearance  = insetsController.member("void setSystemBarsAppearance(int, int)").since(30)
	LightStatusBars    = constant(insetsController, "APPEARANCE_LIGHT_STATUS_BARS", 8)
	LightNavigationBar = constant(insetsController, "APPEARANCE_LIGHT_NAVIGATION_BARS", 16)

	view                  = Class("android.view.View")
	IsAttached            = view.member("boolean isAttachedToWindow()")
	LocationOnScreen      = view.member("void getLocationOnScreen(int[])")
	ViewParent            = view.member("android.view.ViewParent getParent()")
	SetInsetsListener     = view.member("void setOnApplyWindowInsetsListener(android.view.View$OnApplyWindowInsetsListener)")
	ApplyInsets           = view.member("android.view.WindowInsets onApplyWindowInsets(android.view.WindowInsets)")
	SystemUI              = view.member("int getSystemUiVisibility()")
	SetSystemUI           = view.member("void setSystemUiVisibility(int)")
	PerformHaptic         = view.member("boolean performHapticFeedback(int)")
	Announce              = view.member("void announceForAccessibility(CharSequence)")
	InitializeNode        = view.member("void onInitializeAccessibilityNodeInfo(android.view.accessibility.AccessibilityNodeInfo)")
	PerformViewAction     = view.member("boolean performAccessibilityAction(int, android.os.Bundle)")
	OldLightStatusBar     = constant(view, "SYSTEM_UI_FLAG_LIGHT_STATUS_BAR", 8192)
	OldLightNavigationBar = constant(view, "SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR", 16)

	OnApplyInsets = Class("android.view.View$OnApplyWindowInsetsListener").
			member("android.view.WindowInsets onApplyWindowInsets(android.view.View, android.view.WindowInsets)")

	NewLayoutParams = Class("android.view.ViewGroup$LayoutParams").member("new(int, int)")
	MatchParent     = constant("android.view.ViewGroup$LayoutParams", "MATCH_PARENT", -1)
	NewRect         = Class("android.graphics.Rect").member("new(int, int, int, int)")

	haptics          = Class("android.view.HapticFeedbackConstants")
	HapticLongPress  = constant(haptics, "LONG_PRESS", 0)
	HapticVirtualKey = constant(haptics, "VIRTUAL_KEY", 1)
	HapticClockTick  = constant(haptics, "CLOCK_TICK", 4)
	HapticConfirm    = constant(haptics, "CONFIRM", 16) // from level 30
	HapticReject     = constant(haptics, "REJECT", 17)  // from level 30

	motionEvent  = Class("android.view.MotionEvent")
	MotionAction = motionEvent.member("int getActionMasked()")
	MotionX      = motionEvent.member("float getRawX()")
	MotionY      = motionEvent.member("float getRawY()")
	HoverExit    = constant(motionEvent, "ACTION_HOVER_EXIT", 10)
)

// Typing.
var (
	textView         = Class("android.widget.TextView")
	AddTextWatcher   = textView.member("void addTextChangedListener(android.text.TextWatcher)")
	InputType        = textView.member("int getInputType()")
	SetRawInputType  = textView.member("void setRawInputType(int)")
	AfterTextChanged = Class("android.text.TextWatcher").member("void afterTextChanged(android.text.Editable)")
	RestartInput     = Class("android.view.inputmethod.InputMethodManager").member("void restartInput(android.view.View)")
	InputClassMask   = constant("android.text.InputType", "TYPE_MASK_CLASS", 15)
	InputClassText   = constant("android.text.InputType", "TYPE_CLASS_TEXT", 1)
)

// Intents.
var (
	intent               = Class("android.content.Intent")
	NewIntent            = intent.member("new(String)")
	CreateChooser        = intent.member("static android.content.Intent createChooser(android.content.Intent, CharSequence)")
	IntentAction         = intent.member("String getAction()")
	IntentData           = intent.member("android.net.Uri getData()")
	IntentFlags          = intent.member("int getFlags()")
	TextExtra            = intent.member("CharSequence getCharSequenceExtra(String)")
	ParcelableExtra      = intent.member("android.os.Parcelable getParcelableExtra(String)")
	AddCategory          = intent.member("android.content.Intent addCategory(String)")
	AddFlags             = intent.member("android.content.Intent addFlags(int)")
	PutText              = intent.member("android.content.Intent putExtra(String, String)")
	PutParcelable        = intent.member("android.content.Intent putExtra(String, android.os.Parcelable)")
	SetClipData          = intent.member("void setClipData(android.content.ClipData)")
	SetType              = intent.member("android.content.Intent setType(String)")
	ActionCreateDocument = constant(intent, "ACTION_CREATE_DOCUMENT", "android.intent.action.CREATE_DOCUMENT")
	ActionOpenDocument   = constant(intent, "ACTION_OPEN_DOCUMENT", "android.intent.action.OPEN_DOCUMENT")
	ActionSend           = constant(intent, "ACTION_SEND", "android.intent.action.SEND")
	ActionView           = constant(intent, "ACTION_VIEW", "android.intent.action.VIEW")
	CategoryOpenable     = constant(intent, "CATEGORY_OPENABLE", "android.intent.category.OPENABLE")
	ExtraStream          = constant(intent, "EXTRA_STREAM", "android.intent.extra.STREAM")
	ExtraText            = constant(intent, "EXTRA_TEXT", "android.intent.extra.TEXT")
	ExtraTitle           = constant(intent, "EXTRA_TITLE", "android.intent.extra.TITLE")
	FromHistory          = constant(intent, "FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY", 1048576)
	GrantRead            = constant(intent, "FLAG_GRANT_READ_URI_PERMISSION", 1)

	ClipOfURI     = Class("android.content.ClipData").member("static android.content.ClipData newRawUri(CharSequence, android.net.Uri)")
	QueryServices = Class("android.content.pm.PackageManager").member("java.util.List queryIntentServices(android.content.Intent, int)")
	ParseURI      = Class("android.net.Uri").member("static android.net.Uri parse(String)")
)

// Files of other apps, and the one that is lent to them.
var (
	resolver       = Class("android.content.ContentResolver")
	OpenDescriptor = resolver.member("android.os.ParcelFileDescriptor openFileDescriptor(android.net.Uri, String)")
	Query          = resolver.member("android.database.Cursor query(android.net.Uri, String[], String, String[], String)")
	ContentScheme  = constant(resolver, "SCHEME_CONTENT", "content")

	descriptorClass    = Class("android.os.ParcelFileDescriptor")
	DescriptorNumber   = descriptorClass.member("int getFd()")
	CheckDescriptor    = descriptorClass.member("void checkError()")
	CloseDescriptor    = descriptorClass.member("void close()")
	DescriptorDetached = Class("android.os.ParcelFileDescriptor$FileDescriptorDetachedException")

	cursor      = Class("android.database.Cursor")
	MoveToFirst = cursor.member("boolean moveToFirst()")
	ColumnIndex = cursor.member("int getColumnIndex(String)")
	ColumnText  = cursor.member("String getString(int)")
	CloseCursor = cursor.member("void close()")

	NewCursor  = Class("android.database.MatrixCursor").member("new(String[])")
	AddRow     = Class("android.database.MatrixCursor").member("void addRow(Object[])")
	NameColumn = constant("android.provider.OpenableColumns", "DISPLAY_NAME", "_display_name")
	SizeColumn = constant("android.provider.OpenableColumns", "SIZE", "_size")

	ProviderContext = Class("android.content.ContentProvider").member("android.content.Context getContext()")
)

// Sound and speech.
var (
	audioManager       = Class("android.media.AudioManager")
	AudioMode          = audioManager.member("int getMode()")
	IsMusicActive      = audioManager.member("boolean isMusicActive()")
	RequestAudioFocus  = audioManager.member("int requestAudioFocus(android.media.AudioManager$OnAudioFocusChangeListener, int, int)")
	AbandonAudioFocus  = audioManager.member("int abandonAudioFocus(android.media.AudioManager$OnAudioFocusChangeListener)")
	ModeNormal         = constant(audioManager, "MODE_NORMAL", 0)
	StreamMusic        = constant(audioManager, "STREAM_MUSIC", 3)
	FocusGain          = constant(audioManager, "AUDIOFOCUS_GAIN", 1)
	FocusLoss          = constant(audioManager, "AUDIOFOCUS_LOSS", -1)
	FocusLossTransient = constant(audioManager, "AUDIOFOCUS_LOSS_TRANSIENT", -2)
	FocusGranted       = constant(audioManager, "AUDIOFOCUS_REQUEST_GRANTED", 1)
	OnAudioFocusChange = Class("android.media.AudioManager$OnAudioFocusChangeListener").member("void onAudioFocusChange(int)")

	speech        = Class("android.speech.tts.TextToSpeech")
	NewSpeech     = speech.member("new(android.content.Context, android.speech.tts.TextToSpeech$OnInitListener)")
	SetLanguage   = speech.member("int setLanguage(java.util.Locale)")
	Speak         = speech.member("int speak(CharSequence, int, android.os.Bundle, String)")
	ShutDown      = speech.member("void shutdown()")
	SpeechSuccess = constant(speech, "SUCCESS", 0)
	LanguageKnown = constant(speech, "LANG_AVAILABLE", 0)
	QueueAdd      = constant(speech, "QUEUE_ADD", 1)
	OnSpeechInit  = Class("android.speech.tts.TextToSpeech$OnInitListener").member("void onInit(int)")
	SpeechService = constant("android.speech.tts.TextToSpeech$Engine", "INTENT_ACTION_TTS_SERVICE", "android.intent.action.TTS_SERVICE")
)

// The screen reader.
var (
	accessManager  = Class("android.view.accessibility.AccessibilityManager")
	AccessEnabled  = accessManager.member("boolean isEnabled()")
	Exploring      = accessManager.member("boolean isTouchExplorationEnabled()")
	WatchExploring = accessManager.member(
		"boolean addTouchExplorationStateChangeListener(android.view.accessibility.AccessibilityManager$TouchExplorationStateChangeListener)")
	OnExploringChanged = Class("android.view.accessibility.AccessibilityManager$TouchExplorationStateChangeListener").
				member("void onTouchExplorationStateChanged(boolean)")

	HostID = constant("android.view.accessibility.AccessibilityNodeProvider", "HOST_VIEW_ID", -1)

	node               = Class("android.view.accessibility.AccessibilityNodeInfo")
	ViewNode           = node.member("static android.view.accessibility.AccessibilityNodeInfo obtain(android.view.View)")
	VirtualNode        = node.member("static android.view.accessibility.AccessibilityNodeInfo obtain(android.view.View, int)")
	NodeAddAction      = node.member("void addAction(int)")
	NodeAddChild       = node.member("void addChild(android.view.View, int)")
	NodeSetBounds      = node.member("void setBoundsInScreen(android.graphics.Rect)")
	NodeSetCheckable   = node.member("void setCheckable(boolean)")
	NodeSetChecked     = node.member("void setChecked(boolean)")
	NodeSetClass       = node.member("void setClassName(CharSequence)")
	NodeSetClickable   = node.member("void setClickable(boolean)")
	NodeSetEnabled     = node.member("void setEnabled(boolean)")
	NodeSetFocusable   = node.member("void setFocusable(boolean)")
	NodeSetFocused     = node.member("void setAccessibilityFocused(boolean)")
	NodeSetHeading     = node.member("void setHeading(boolean)").since(28)
	NodeSetPackage     = node.member("void setPackageName(CharSequence)")
	NodeSetParent      = node.member("void setParent(android.view.View)")
	NodeSetScrollable  = node.member("void setScrollable(boolean)")
	NodeSetText        = node.member("void setText(CharSequence)")
	NodeSetVisible     = node.member("void setVisibleToUser(boolean)")
	ActionClick        = constant(node, "ACTION_CLICK", 16)
	ActionFocus        = constant(node, "ACTION_ACCESSIBILITY_FOCUS", 64)
	ActionClearFocus   = constant(node, "ACTION_CLEAR_ACCESSIBILITY_FOCUS", 128)
	ActionScrollAhead  = constant(node, "ACTION_SCROLL_FORWARD", 4096)
	ActionScrollBack   = constant(node, "ACTION_SCROLL_BACKWARD", 8192)
	ActionShowOnScreen = constant("android.R$id", "accessibilityActionShowOnScreen", 16908342)
	ReaderFocus        = constant(node, "FOCUS_ACCESSIBILITY", 2)

	event               = Class("android.view.accessibility.AccessibilityEvent")
	NewEvent            = event.member("static android.view.accessibility.AccessibilityEvent obtain(int)")
	EventSetPackage     = event.member("void setPackageName(CharSequence)")
	EventSetChanges     = event.member("void setContentChangeTypes(int)")
	EventClicked        = constant(event, "TYPE_VIEW_CLICKED", 1)
	EventWindowChanged  = constant(event, "TYPE_WINDOW_STATE_CHANGED", 32)
	EventHoverEnter     = constant(event, "TYPE_VIEW_HOVER_ENTER", 128)
	EventHoverExit      = constant(event, "TYPE_VIEW_HOVER_EXIT", 256)
	EventContentChanged = constant(event, "TYPE_WINDOW_CONTENT_CHANGED", 2048)
	EventFocused        = constant(event, "TYPE_VIEW_ACCESSIBILITY_FOCUSED", 32768)
	EventFocusCleared   = constant(event, "TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED", 65536)
	SubtreeChanged      = constant(event, "CONTENT_CHANGE_TYPE_SUBTREE", 1)

	record          = Class("android.view.accessibility.AccessibilityRecord")
	EventSetClass   = record.member("void setClassName(CharSequence)")
	EventSetEnabled = record.member("void setEnabled(boolean)")
	EventSetSource  = record.member("void setSource(android.view.View, int)")
	EventText       = record.member("java.util.List getText()")
	SendEvent       = Class("android.view.ViewParent").
			member("boolean requestSendAccessibilityEvent(android.view.View, android.view.accessibility.AccessibilityEvent)")
)
