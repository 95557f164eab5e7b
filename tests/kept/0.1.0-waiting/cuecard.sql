BEGIN TRANSACTION;
CREATE TABLE account (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	user VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	command_prefix VARCHAR NOT NULL, 
	listed BOOLEAN NOT NULL, 
	listed_as VARCHAR NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	CONSTRAINT pk_account PRIMARY KEY (id), 
	CONSTRAINT uq_account_channel_user UNIQUE (channel, user), 
	CONSTRAINT fk_account_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "account" VALUES('a3e6b36d7ae91212','7b8bb7c11dc440b1','local','reminder-rung','reminder-rung','/',0,'',0);
INSERT INTO "account" VALUES('be5c30f603e17ee9','82679c6d87a37e6b','local','reminder-repeat','reminder-repeat','/',0,'',0);
INSERT INTO "account" VALUES('3c854263c8f99ebf','e970188cbe7efe1c','local','reminder-done','reminder-done','/',0,'',0);
INSERT INTO "account" VALUES('1563d9129fb272b8','50b81ebcf431bdc9','local','reminder-chinese','reminder-chinese','/',0,'',0);
INSERT INTO "account" VALUES('f09e829067cd1aa7','64aa712db0de6e2b','local','digest','digest','/',0,'',0);
INSERT INTO "account" VALUES('6bba6295d62d4ca3','ce87cbae6a0d3244','local','digest-settled','digest-settled','/',0,'',0);
INSERT INTO "account" VALUES('87f93577af6a3653','436684c4debe0344','local','digest-long','digest-long','/',0,'',0);
INSERT INTO "account" VALUES('c145d98c28093416','0f76e1284a387aaa','local','watch-told','watch-told','/',0,'',0);
INSERT INTO "account" VALUES('511d27baf1743930','1a1e701b8c425b7c','local','watch-muted','watch-muted','/',0,'',0);
INSERT INTO "account" VALUES('cba396253a072227','0feb5dfc17b68188','local','reminder-set','reminder-set','/',0,'',0);
INSERT INTO "account" VALUES('44cf94d0ea9b827d','c6f13365ee24e632','local','reminder-priority','reminder-priority','/',0,'',0);
INSERT INTO "account" VALUES('1f6f72977ec1cf7a','17821e3030284f91','local','reminder-moved','reminder-moved','/',0,'',0);
INSERT INTO "account" VALUES('3eba69af8581f4d3','06aea99bb61d0358','local','reminder-cancelled','reminder-cancelled','/',0,'',0);
INSERT INTO "account" VALUES('6a7ccdffd09392d8','f0a3d2dd2e0d35c0','local','reminder-list','reminder-list','/',0,'',0);
INSERT INTO "account" VALUES('588cd2b969d303ca','185b94a9886e774b','local','reminder-which','reminder-which','/',0,'',0);
INSERT INTO "account" VALUES('8764aef221444034','3b64d35fe848e69d','local','reminder-when','reminder-when','/',0,'',0);
INSERT INTO "account" VALUES('b720cf3aabbf8b64','5a0e6905a4fb25ff','local','reminder-what','reminder-what','/',0,'',0);
INSERT INTO "account" VALUES('818afbabb8bb79a4','75ad406a5cc351da','local','reminder-all','reminder-all','/',0,'',0);
INSERT INTO "account" VALUES('cea333b00f12976f','ad75958fe188cbfe','local','focus','focus','/',0,'',0);
INSERT INTO "account" VALUES('7ca57dddb8455bda','0ddb0bd842102504','local','quiet','quiet','/',0,'',0);
INSERT INTO "account" VALUES('41a252e1e0d2885f','f4bef0acefb92b17','local','list-added','list-added','/',0,'',0);
INSERT INTO "account" VALUES('df7470c88e2d4e7b','388fed8a34926a2e','local','list-ticked','list-ticked','/',0,'',0);
INSERT INTO "account" VALUES('f1cbf764d27599c1','b99d799ca6eccd2f','local','memory-kept','memory-kept','/',0,'',0);
INSERT INTO "account" VALUES('2ab8019a2db3de09','25854ce57a34a296','local','memory-dated','memory-dated','/',0,'',0);
INSERT INTO "account" VALUES('47c806b8ce7d2047','a09af5ea8aabb99d','local','memory-offered','memory-offered','/',0,'',0);
INSERT INTO "account" VALUES('303f205355b73ce4','978469d30eaafdfc','local','memory-corrected','memory-corrected','/',0,'',0);
INSERT INTO "account" VALUES('4cc8e15937dcccfd','06a6b358fd7bee11','local','memory-conflict','memory-conflict','/',0,'',0);
INSERT INTO "account" VALUES('92bc6942d19527f9','2fc8d682b6e20162','local','memory-secret','memory-secret','/',0,'',0);
INSERT INTO "account" VALUES('e5c40dfa2297c2da','4859766fc0543d12','local','memory-list','memory-list','/',0,'',0);
INSERT INTO "account" VALUES('8d749e0e5911b6d0','afb6eaf03382733a','local','memory-shown','memory-shown','/',0,'',0);
INSERT INTO "account" VALUES('8cf83bab6a216137','7362a8c2d4e9f871','local','memory-edit','memory-edit','/',0,'',0);
INSERT INTO "account" VALUES('833a3d0f56f199bd','37870ed41a4cfa5f','local','memory-forget','memory-forget','/',0,'',0);
INSERT INTO "account" VALUES('972222136a2064d4','e70ffcad295d26c4','local','project-new','project-new','/',0,'',0);
INSERT INTO "account" VALUES('251b1c0e86e3ac25','a5ee7508b40fcbdf','local','project-list','project-list','/',0,'',0);
INSERT INTO "account" VALUES('c2a3f8561a075e10','3c0341282db93cbd','local','project-kept','project-kept','/',0,'',0);
INSERT INTO "account" VALUES('dc0490f4169e7ea4','4d595bcc8202d817','local','project-move','project-move','/',0,'',0);
INSERT INTO "account" VALUES('ee16077de5cc1a69','9f7e62a93a8738cf','local','project-others','project-others','/',0,'',0);
INSERT INTO "account" VALUES('e4d7cba037a6adc5','2c789571a723c050','local','source-saved','source-saved','/',0,'',0);
INSERT INTO "account" VALUES('270968d9ace03a6d','2154f853b5b9bef3','local','source-found','source-found','/',0,'',0);
INSERT INTO "account" VALUES('324e32e97a352cf6','a5d490b4190f1cce','local','source-dates','source-dates','/',0,'',0);
INSERT INTO "account" VALUES('e15271d17a16e68b','db0e04b9a1cd25e6','local','source-opened','source-opened','/',0,'',0);
INSERT INTO "account" VALUES('6c29a5030e4c7d09','dac40b3e3c88dd86','local','source-delete','source-delete','/',0,'',0);
INSERT INTO "account" VALUES('1353a93ffc9d50fc','b76a8a39d7b8cda6','local','draft','draft','/',0,'',0);
INSERT INTO "account" VALUES('3776b8f691337304','d7568668c2bf1cd4','local','draft-saved','draft-saved','/',0,'',0);
INSERT INTO "account" VALUES('8c9c1aa79fd515e3','5fb8b3a5b5b44100','local','draft-list','draft-list','/',0,'',0);
INSERT INTO "account" VALUES('401f3357ef29ae1a','7dc8bd7ffd183285','local','event-added','event-added','/',0,'',0);
INSERT INTO "account" VALUES('d88aebf23d5ffb61','0ac763b890b29231','local','event-moved','event-moved','/',0,'',0);
INSERT INTO "account" VALUES('6f0733b6b63e66a8','488ced27e483fd7b','local','event-cancelled','event-cancelled','/',0,'',0);
INSERT INTO "account" VALUES('3c0e5110ff8005f6','b302df81acaeec12','local','event-which','event-which','/',0,'',0);
INSERT INTO "account" VALUES('a88a9556d5b59d51','b2fb7c712c774ddd','local','event-when','event-when','/',0,'',0);
INSERT INTO "account" VALUES('6d6b27c40b8f4052','9eb7eed0bb96d46d','local','watch-set','watch-set','/',0,'',0);
INSERT INTO "account" VALUES('1ce81e36c05be212','a7512c87c4748bb4','local','watch-list','watch-list','/',0,'',0);
INSERT INTO "account" VALUES('3be4bb5db873490b','1161ba0e8ddb3e7e','local','watch-no-mail','watch-no-mail','/',0,'',0);
INSERT INTO "account" VALUES('ce1345a22c098132','274512cd4243e5c8','local','routine-saved','routine-saved','/',0,'',0);
INSERT INTO "account" VALUES('4bfc62a8b8f387ba','8da39e4a6d67da16','local','routine-list','routine-list','/',0,'',0);
INSERT INTO "account" VALUES('9573749b5d40027a','b7902af464dab2c0','local','routine-deleted','routine-deleted','/',0,'',0);
INSERT INTO "account" VALUES('2f0e36578ca41f7a','ba3441236e1eea55','local','routine-find','routine-find','/',0,'',0);
INSERT INTO "account" VALUES('495c7f999d395791','118720556a78d5b6','local','routine-list-shown','routine-list-shown','/',0,'',0);
INSERT INTO "account" VALUES('b3164e88ce59a5fc','9475487f9edd060b','local','settings','settings','/',0,'',0);
INSERT INTO "account" VALUES('f1ece07304d8087b','4542cfb423072d4d','local','zone-asked','zone-asked','/',0,'',0);
INSERT INTO "account" VALUES('40e9d7bf75843e16','4fdeffacde69b207','local','zone-typed','zone-typed','/',0,'',0);
INSERT INTO "account" VALUES('c0635b2cd49c16c4','dfad014fcefd4b15','local','zone-offered','zone-offered','/',0,'',0);
INSERT INTO "account" VALUES('b5b3f25cb455d923','e403c1fdb8939de0','local','erase','erase','/',0,'',0);
INSERT INTO "account" VALUES('2645dbc8631c1dd6','57d03647b9d446e9','local','script','script','/',0,'',0);
INSERT INTO "account" VALUES('32a229b7e5ce8b2c','d2e6c894e672dd77','local','mail','mail','/',0,'',0);
INSERT INTO "account" VALUES('000fddd9b8580c91','f32bf451777832e2','local','invitation','invitation','/',0,'',0);
INSERT INTO "account" VALUES('157d957c70edec2a','4dac14127e726d3e','local','file-trashed','file-trashed','/',0,'',0);
INSERT INTO "account" VALUES('b113be4d7dc206fd','6c35ebfcc3abf824','local','file-moved','file-moved','/',0,'',0);
INSERT INTO "account" VALUES('3ccca605f3276e95','bc575d8907acbbc5','local','model-away','model-away','/',0,'',0);
INSERT INTO "account" VALUES('ffce4bdebd5d6878','432230b176926f49','local','model-card','model-card','/',0,'',0);
INSERT INTO "account" VALUES('d84f3750b688e09c','42ff660b0730be5f','local','task-done','task-done','/',0,'',0);
INSERT INTO "account" VALUES('61c0313c03d6908f','ae1deec33a01c7fd','local','task-comment','task-comment','/',0,'',0);
INSERT INTO "account" VALUES('406dc1df0962f27a','4520e89421533c55','local','task-commenting','task-commenting','/',0,'',0);
INSERT INTO "account" VALUES('3f7e68f8f3505a3a','5555026257b49889','local','task-question','task-question','/',0,'',0);
INSERT INTO "account" VALUES('a0af47bc13c1b039','0d516a161d921797','local','task-list','task-list','/',0,'',0);
INSERT INTO "account" VALUES('3db035ba315d3a75','ba2410785adefe1e','local','task-discard','task-discard','/',0,'',0);
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE approval (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	call_id VARCHAR NOT NULL, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	card_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	verdict VARCHAR NOT NULL, 
	decided_by INTEGER, 
	CONSTRAINT pk_approval PRIMARY KEY (id), 
	CONSTRAINT fk_approval_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approval_card_id FOREIGN KEY(card_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_approval_decided_by FOREIGN KEY(decided_by) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "approval" VALUES('7a20502152489033','37870ed41a4cfa5f','m214','erase_memories','{"ids": ["6710387fa958f003"], "messages": [212, 213, 214]}',0,215,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('068595b4fab67f03','dac40b3e3c88dd86','m266','delete_sources','{"ids": ["6472b7ded55560dc"]}',1,267,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('e95c166d98727cdf','b76a8a39d7b8cda6','m270','save_draft','{"id": "64304d9ec9a12383", "version": 1, "account": false}',1,271,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('101fb6ba7f4059fb','d7568668c2bf1cd4','m274','save_draft','{"id": "70af8534ac1582f0", "version": 1, "account": false}',1,275,'2027-03-12 00:01:00.000000','confirmed',276);
INSERT INTO "approval" VALUES('387ba4d12f1af68c','5fb8b3a5b5b44100','m280','save_draft','{"id": "b6bd92eb343cc216", "version": 1, "account": false}',1,281,'2027-03-12 00:01:00.000000','confirmed',282);
INSERT INTO "approval" VALUES('62f625d60c14e0bd','e403c1fdb8939de0','m362','erase_everything','{}',0,363,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('a785e1019172e9c1','57d03647b9d446e9','m366','run_approved_script','{"name": "echo", "command": ["/usr/bin/echo"], "arguments": ["marmalade"]}',0,367,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('9f2e7f5132044262','d2e6c894e672dd77','m372','deliver_mail','{"mail": {"mailbox": "ff17e95b6373a477", "to": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}], "subject": "the contract is signed", "body": "the contract is signed", "cc": [], "references": []}}',0,373,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('e4977ef88d9bd998','f32bf451777832e2','m378','deliver_invitation','{"mail": {"mailbox": "7e5a14457a3223e4", "to": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}], "subject": "Invitation: kickoff", "body": "kickoff\nFri, Mar 12, 14:00–15:00 (Asia/Shanghai)", "cc": [], "references": []}, "at": {"title": "kickoff", "start": "2027-03-12T14:00:00+08:00", "end": "2027-03-12T15:00:00+08:00", "organizer": "ann0@example.com", "guests": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}]}, "rule": "", "calendar": ""}',0,379,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('a84c16ab6393b10a','432230b176926f49','m398_0_0','erase_memories','{"ids": ["7ef8419ffd4393f3"], "messages": [396, 397]}',0,399,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('6d05f11ad02d92eb','ba2410785adefe1e','m448','discard_task','{"id": "7a6e8ec544a2c63e"}',0,449,'2027-03-12 00:01:00.000000','waiting',NULL);
CREATE TABLE calendar_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	calendar VARCHAR NOT NULL, 
	uid VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	ics VARCHAR NOT NULL, 
	first DATETIME NOT NULL, 
	last DATETIME, 
	version INTEGER NOT NULL, 
	href VARCHAR NOT NULL, 
	etag VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	invited_from VARCHAR NOT NULL, 
	CONSTRAINT pk_calendar_entry PRIMARY KEY (id), 
	CONSTRAINT fk_calendar_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "calendar_entry" VALUES('cc952818efd2b881','0f76e1284a387aaa','','f1e93d566b1105a5a7af5794de601053@cuecard','standup','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:standup
DTSTART;TZID=Asia/Shanghai:20270311T081000
DTEND;TZID=Asia/Shanghai:20270311T083000
DTSTAMP:20270310T021800Z
UID:f1e93d566b1105a5a7af5794de601053@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-09 00:10:00.000000','2027-03-13 00:30:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('b35327b3e3870be2','1a1e701b8c425b7c','','ae8a904094886159000838e8944d6762@cuecard','standup','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:standup
DTSTART;TZID=Asia/Shanghai:20270311T081000
DTEND;TZID=Asia/Shanghai:20270311T083000
DTSTAMP:20270310T021800Z
UID:ae8a904094886159000838e8944d6762@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-09 00:10:00.000000','2027-03-13 00:30:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('764ce97ffbb58a65','7dc8bd7ffd183285','','f65089273bb4de4a5dd83b3d3f1ef074@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:f65089273bb4de4a5dd83b3d3f1ef074@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('c4215af27dc7484d','0ac763b890b29231','','c3415ac2aa1e76218902e3a9a9bcb088@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T140000
DTEND;TZID=Asia/Shanghai:20270312T150000
DTSTAMP:20270311T000100Z
UID:c3415ac2aa1e76218902e3a9a9bcb088@cuecard
SEQUENCE:1
END:VEVENT
END:VCALENDAR
','2027-03-10 06:00:00.000000','2027-03-14 07:00:00.000000',1,'','',0,'');
INSERT INTO "calendar_entry" VALUES('6770ee598a8d96cd','b302df81acaeec12','','19c3a88ef56eb514b0f7c970ff6c55d5@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:19c3a88ef56eb514b0f7c970ff6c55d5@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('df39e5053210c53c','b302df81acaeec12','','b77af1da77eac2fbb6dadd4baedaaa51@cuecard','lunch with Bo','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Bo
DTSTART;TZID=Asia/Shanghai:20270313T120000
DTEND;TZID=Asia/Shanghai:20270313T130000
DTSTAMP:20270311T000100Z
UID:b77af1da77eac2fbb6dadd4baedaaa51@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-11 04:00:00.000000','2027-03-15 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('722634ae93388cce','274512cd4243e5c8','','98a7808f84f326b377e87ab6ca1448dc@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:98a7808f84f326b377e87ab6ca1448dc@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('a47a70d5892c20d7','8da39e4a6d67da16','','c7c282073d578791839e069fba58a61e@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:c7c282073d578791839e069fba58a61e@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('04377b3256ba23d2','b7902af464dab2c0','','ecbc18f50fc28850af6e9415bedd8d79@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:ecbc18f50fc28850af6e9415bedd8d79@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
CREATE TABLE connection (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	state JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	reached_at DATETIME, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_connection PRIMARY KEY (id), 
	CONSTRAINT fk_connection_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "connection" VALUES('ea193db3fb0f08aa','57d03647b9d446e9','script','echo','{"command": "echo", "about": "", "seconds": "60", "ask": "yes", "argv": "[\"/usr/bin/echo\"]"}','{}','2026-12-25 11:50:33.751300',NULL,0);
INSERT INTO "connection" VALUES('ff17e95b6373a477','d2e6c894e672dd77','mail','ann0@example.com','{"address": "ann0@example.com", "imap": "127.0.0.1:{imap}", "smtp": "127.0.0.1:{smtp}", "username": "ann0@example.com", "sender": ""}','{"validity": 1798199434, "last": 0}','2026-12-25 11:50:34.597726','2027-03-11 00:01:00.000000',0);
INSERT INTO "connection" VALUES('7e5a14457a3223e4','f32bf451777832e2','mail','ann0@example.com','{"address": "ann0@example.com", "imap": "127.0.0.1:{imap}", "smtp": "127.0.0.1:{smtp}", "username": "ann0@example.com", "sender": ""}','{"validity": 1798199434, "last": 0}','2026-12-25 11:50:36.117224','2027-03-11 00:01:00.000000',0);
INSERT INTO "connection" VALUES('59c1be39bfd7f34f','4dac14127e726d3e','workspace','workspace','{}','{}','2026-12-25 11:50:37.673852',NULL,0);
INSERT INTO "connection" VALUES('6c9c62bd84cf350c','6c35ebfcc3abf824','workspace','workspace','{}','{}','2026-12-25 11:50:45.640753',NULL,0);
CREATE TABLE digest (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	title VARCHAR NOT NULL, 
	items JSON NOT NULL, 
	settled JSON NOT NULL, 
	CONSTRAINT pk_digest PRIMARY KEY (id), 
	CONSTRAINT fk_digest_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "digest" VALUES('79f2e14cc4334ff2','64aa712db0de6e2b','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:db8461785337ff43", "text": "pay the rent", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "db8461785337ff43", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "db8461785337ff43", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:379c63b7f9cb9b38", "text": "pay the gas", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "379c63b7f9cb9b38", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "379c63b7f9cb9b38", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:52d04a2f45154a31", "text": "pay the vet", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "52d04a2f45154a31", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "52d04a2f45154a31", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}]','{}');
INSERT INTO "digest" VALUES('8fdc91591dad517a','ce87cbae6a0d3244','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:5ceee40966c78aae", "text": "pay the rent", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5ceee40966c78aae", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5ceee40966c78aae", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:0bbd1191c06ba4b8", "text": "pay the gas", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "0bbd1191c06ba4b8", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "0bbd1191c06ba4b8", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:5882122fa900106d", "text": "pay the vet", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5882122fa900106d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5882122fa900106d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}]','{"reminder:5ceee40966c78aae": "done", "reminder:0bbd1191c06ba4b8": "done", "reminder:5882122fa900106d": "done"}');
INSERT INTO "digest" VALUES('8d0079c7bbe65e8b','436684c4debe0344','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:f3dd556ce3d90bd9", "text": "pack box 0x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f3dd556ce3d90bd9", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f3dd556ce3d90bd9", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:096e25c6da370dd5", "text": "pack box 1x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "096e25c6da370dd5", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "096e25c6da370dd5", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:b975026faef9828d", "text": "pack box 2x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "b975026faef9828d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "b975026faef9828d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:f5ad6a7197497623", "text": "pack box 3x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f5ad6a7197497623", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f5ad6a7197497623", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:aff273dab0d871fa", "text": "pack box 4x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "aff273dab0d871fa", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "aff273dab0d871fa", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:a1acda9fb25be9f6", "text": "pack box 5x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "a1acda9fb25be9f6", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "a1acda9fb25be9f6", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:9ecd536c71b6e53f", "text": "pack box 6x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "9ecd536c71b6e53f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "9ecd536c71b6e53f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:e57d260e53c73e0a", "text": "pack box 7x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "e57d260e53c73e0a", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "e57d260e53c73e0a", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:7539add815b73b61", "text": "pack box 8x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "7539add815b73b61", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "7539add815b73b61", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:f2f84cb5e5f1c905", "text": "pack box 9x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f2f84cb5e5f1c905", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f2f84cb5e5f1c905", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:3a6e0772f0c851e8", "text": "pack box 10x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "3a6e0772f0c851e8", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "3a6e0772f0c851e8", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:964c23ca0752e4b8", "text": "pack box 11x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "964c23ca0752e4b8", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "964c23ca0752e4b8", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:2ac8de7dd13d51ca", "text": "pack box 12x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "2ac8de7dd13d51ca", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "2ac8de7dd13d51ca", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:037ea4414ad2c2a9", "text": "pack box 13x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "037ea4414ad2c2a9", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "037ea4414ad2c2a9", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:be9b75fbafe04946", "text": "pack box 14x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "be9b75fbafe04946", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "be9b75fbafe04946", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:5c1f187d13eb4d73", "text": "pack box 15x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5c1f187d13eb4d73", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5c1f187d13eb4d73", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:92c550e04bffd8e5", "text": "pack box 16x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "92c550e04bffd8e5", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "92c550e04bffd8e5", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:020368bcd7a8ed94", "text": "pack box 17x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "020368bcd7a8ed94", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "020368bcd7a8ed94", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:45f10beb5c1b95b1", "text": "pack box 18x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "45f10beb5c1b95b1", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "45f10beb5c1b95b1", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:c6aae8a3cc6783db", "text": "pack box 19x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "c6aae8a3cc6783db", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "c6aae8a3cc6783db", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:c8d6910951a439d7", "text": "pack box 20x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "c8d6910951a439d7", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "c8d6910951a439d7", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:6cfffe27a4fe632b", "text": "pack box 21x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "6cfffe27a4fe632b", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "6cfffe27a4fe632b", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:249cda132c8bf73f", "text": "pack box 22x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "249cda132c8bf73f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "249cda132c8bf73f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:28f64a7c95c3e97f", "text": "pack box 23x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "28f64a7c95c3e97f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "28f64a7c95c3e97f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:7cae853b2d834aa6", "text": "pack box 24x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "7cae853b2d834aa6", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "7cae853b2d834aa6", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:efaba181f0f33954", "text": "pack box 25x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "efaba181f0f33954", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "efaba181f0f33954", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:76dc0c236c29607d", "text": "pack box 26x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "76dc0c236c29607d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "76dc0c236c29607d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:441235fb87ed4fc3", "text": "pack box 27x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "441235fb87ed4fc3", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "441235fb87ed4fc3", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:cf04bcee038c1706", "text": "pack box 28x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "cf04bcee038c1706", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "cf04bcee038c1706", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:339ee53b2e931748", "text": "pack box 29x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "339ee53b2e931748", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "339ee53b2e931748", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:7bd3ccb04aa0600d", "text": "pack box 30x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "7bd3ccb04aa0600d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "7bd3ccb04aa0600d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}, {"section": "attention.today", "ref": "reminder:de7ec7e9db94061f", "text": "pack box 31x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "de7ec7e9db94061f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "de7ec7e9db94061f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false}]','{}');
INSERT INTO "digest" VALUES('964c16df2aa1aef0','0f76e1284a387aaa','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "schedule.heading", "ref": "event:cc952818efd2b881-1804723800", "text": "08:10–08:30 standup", "project": "", "done": null, "tomorrow": null, "choices": [], "marked": false, "upcoming": true}]','{}');
INSERT INTO "digest" VALUES('f861252dd90c8133','1a1e701b8c425b7c','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "schedule.heading", "ref": "event:b35327b3e3870be2-1804723800", "text": "08:10–08:30 standup", "project": "", "done": null, "tomorrow": null, "choices": [], "marked": false, "upcoming": true}]','{}');
CREATE TABLE discussion (
	person_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	since BIGINT NOT NULL, 
	through BIGINT NOT NULL, 
	summary VARCHAR NOT NULL, 
	summarised_at DATETIME, 
	marked BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_discussion PRIMARY KEY (person_id, project), 
	CONSTRAINT fk_discussion_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE draft (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	step VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	call_id VARCHAR NOT NULL, 
	continues VARCHAR NOT NULL, 
	work JSON NOT NULL, 
	origin_id INTEGER, 
	updated_at DATETIME NOT NULL, 
	turn INTEGER NOT NULL, 
	CONSTRAINT pk_draft PRIMARY KEY (id), 
	CONSTRAINT fk_draft_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "draft" VALUES('64304d9ec9a12383','b76a8a39d7b8cda6','irises','','ready',1,'m270','','{"wish": ""}',270,'2027-03-11 00:01:00.000000',1);
INSERT INTO "draft" VALUES('70af8534ac1582f0','d7568668c2bf1cd4','irises','','saved',1,'m274','','{}',274,'2027-03-11 00:01:00.000000',2);
INSERT INTO "draft" VALUES('b6bd92eb343cc216','5fb8b3a5b5b44100','irises','','saved',1,'m280','','{}',280,'2027-03-11 00:01:00.000000',2);
CREATE TABLE draft_version (
	draft_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_draft_version PRIMARY KEY (draft_id, number), 
	CONSTRAINT fk_draft_version_draft_id FOREIGN KEY(draft_id) REFERENCES draft (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "draft_version" VALUES('64304d9ec9a12383',1,'b76a8a39d7b8cda6','{"own": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:d572c4d0b54ac781", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "uncovered": [], "wordless": [], "dropped": [], "loose": false, "analysed": null}');
INSERT INTO "draft_version" VALUES('70af8534ac1582f0',1,'d7568668c2bf1cd4','{"own": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:ca7893f4965afa90", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "uncovered": [], "wordless": [], "dropped": [], "loose": false, "analysed": null}');
INSERT INTO "draft_version" VALUES('b6bd92eb343cc216',1,'5fb8b3a5b5b44100','{"own": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:0c77f46f4843da59", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "uncovered": [], "wordless": [], "dropped": [], "loose": false, "analysed": null}');
CREATE TABLE folder_file (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	stamp VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_file PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_file_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE folder_grant (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_grant PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_grant_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE inbox (
	message_id INTEGER NOT NULL, 
	lane VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	steps JSON NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_inbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
CREATE TABLE invitation (
	code VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	links BOOLEAN NOT NULL, 
	expires_at DATETIME NOT NULL, 
	used_by VARCHAR NOT NULL, 
	CONSTRAINT pk_invitation PRIMARY KEY (code), 
	CONSTRAINT fk_invitation_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT uq_job_person_id_kind_key UNIQUE (person_id, kind, "key"), 
	CONSTRAINT fk_job_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "job" VALUES(2,'7b8bb7c11dc440b1','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(4,'82679c6d87a37e6b','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(6,'e970188cbe7efe1c','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(8,'50b81ebcf431bdc9','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(10,'64aa712db0de6e2b','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(14,'ce87cbae6a0d3244','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(18,'436684c4debe0344','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(52,'0f76e1284a387aaa','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(57,'1a1e701b8c425b7c','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(62,'64aa712db0de6e2b','reminder.again','db8461785337ff43','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(65,'64aa712db0de6e2b','reminder.again','379c63b7f9cb9b38','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(68,'64aa712db0de6e2b','reminder.again','52d04a2f45154a31','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(80,'436684c4debe0344','reminder.again','f3dd556ce3d90bd9','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(83,'436684c4debe0344','reminder.again','096e25c6da370dd5','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(86,'436684c4debe0344','reminder.again','b975026faef9828d','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(89,'436684c4debe0344','reminder.again','f5ad6a7197497623','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(92,'436684c4debe0344','reminder.again','aff273dab0d871fa','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(95,'436684c4debe0344','reminder.again','a1acda9fb25be9f6','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(98,'436684c4debe0344','reminder.again','9ecd536c71b6e53f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(101,'436684c4debe0344','reminder.again','e57d260e53c73e0a','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(104,'436684c4debe0344','reminder.again','7539add815b73b61','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(107,'436684c4debe0344','reminder.again','f2f84cb5e5f1c905','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(110,'436684c4debe0344','reminder.again','3a6e0772f0c851e8','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(113,'436684c4debe0344','reminder.again','964c23ca0752e4b8','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(116,'436684c4debe0344','reminder.again','2ac8de7dd13d51ca','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(119,'436684c4debe0344','reminder.again','037ea4414ad2c2a9','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(122,'436684c4debe0344','reminder.again','be9b75fbafe04946','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(125,'436684c4debe0344','reminder.again','5c1f187d13eb4d73','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(128,'436684c4debe0344','reminder.again','92c550e04bffd8e5','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(131,'436684c4debe0344','reminder.again','020368bcd7a8ed94','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(134,'436684c4debe0344','reminder.again','45f10beb5c1b95b1','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(137,'436684c4debe0344','reminder.again','c6aae8a3cc6783db','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(140,'436684c4debe0344','reminder.again','c8d6910951a439d7','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(143,'436684c4debe0344','reminder.again','6cfffe27a4fe632b','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(146,'436684c4debe0344','reminder.again','249cda132c8bf73f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(149,'436684c4debe0344','reminder.again','28f64a7c95c3e97f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(152,'436684c4debe0344','reminder.again','7cae853b2d834aa6','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(155,'436684c4debe0344','reminder.again','efaba181f0f33954','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(158,'436684c4debe0344','reminder.again','76dc0c236c29607d','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(161,'436684c4debe0344','reminder.again','441235fb87ed4fc3','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(164,'436684c4debe0344','reminder.again','cf04bcee038c1706','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(167,'436684c4debe0344','reminder.again','339ee53b2e931748','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(170,'436684c4debe0344','reminder.again','7bd3ccb04aa0600d','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(173,'436684c4debe0344','reminder.again','de7ec7e9db94061f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(175,'0f76e1284a387aaa','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(177,'1a1e701b8c425b7c','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(178,'7b8bb7c11dc440b1','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(179,'82679c6d87a37e6b','reminder','05e8f5e8e9b1d310','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(180,'e970188cbe7efe1c','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(181,'50b81ebcf431bdc9','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(182,'0f76e1284a387aaa','attention.review','2027-03-11 watches.kind_event','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(183,'0f76e1284a387aaa','watch_event','0f2816e0c034c36b','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(184,'1a1e701b8c425b7c','attention.review','2027-03-11 watches.kind_event','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(185,'1a1e701b8c425b7c','watch_event','1d1c6867e463504d','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(186,'64aa712db0de6e2b','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(187,'ce87cbae6a0d3244','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(188,'436684c4debe0344','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(189,'0feb5dfc17b68188','reminder','c4961d23be0934eb','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(190,'0feb5dfc17b68188','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(191,'c6f13365ee24e632','reminder','71f3282da90e9806','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(192,'c6f13365ee24e632','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(194,'17821e3030284f91','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(195,'17821e3030284f91','reminder','dd190be635ea1771','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(197,'06aea99bb61d0358','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(198,'f0a3d2dd2e0d35c0','reminder','8b5080d67279e1f5','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(199,'f0a3d2dd2e0d35c0','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(200,'185b94a9886e774b','reminder','3d2896f8c36132b2','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(201,'185b94a9886e774b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(202,'185b94a9886e774b','reminder','541af93389229cd3','2027-03-11 09:00:00.000000',0);
INSERT INTO "job" VALUES(203,'3b64d35fe848e69d','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(204,'3b64d35fe848e69d','reminder.again','9eab93ec37516bcb','2027-03-18 00:01:00.000000',0);
INSERT INTO "job" VALUES(205,'3b64d35fe848e69d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(207,'75ad406a5cc351da','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(211,'ad75958fe188cbfe','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(212,'0ddb0bd842102504','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(213,'f4bef0acefb92b17','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(214,'388fed8a34926a2e','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(215,'b99d799ca6eccd2f','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(216,'b99d799ca6eccd2f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(217,'25854ce57a34a296','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(218,'25854ce57a34a296','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(219,'a09af5ea8aabb99d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(220,'978469d30eaafdfc','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(221,'978469d30eaafdfc','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(222,'06a6b358fd7bee11','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(223,'06a6b358fd7bee11','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(224,'2fc8d682b6e20162','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(225,'4859766fc0543d12','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(226,'4859766fc0543d12','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(227,'afb6eaf03382733a','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(228,'afb6eaf03382733a','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(229,'7362a8c2d4e9f871','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(230,'7362a8c2d4e9f871','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(231,'37870ed41a4cfa5f','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(232,'37870ed41a4cfa5f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(233,'e70ffcad295d26c4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(234,'a5ee7508b40fcbdf','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(235,'3c0341282db93cbd','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(236,'3c0341282db93cbd','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(237,'4d595bcc8202d817','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(238,'4d595bcc8202d817','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(239,'9f7e62a93a8738cf','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(240,'9f7e62a93a8738cf','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(241,'2c789571a723c050','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(242,'2154f853b5b9bef3','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(243,'a5d490b4190f1cce','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(244,'db0e04b9a1cd25e6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(245,'dac40b3e3c88dd86','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(246,'b76a8a39d7b8cda6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(247,'d7568668c2bf1cd4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(248,'5fb8b3a5b5b44100','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(249,'7dc8bd7ffd183285','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(250,'7dc8bd7ffd183285','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(251,'7dc8bd7ffd183285','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(254,'0ac763b890b29231','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(256,'0ac763b890b29231','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(257,'0ac763b890b29231','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(259,'488ced27e483fd7b','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(260,'488ced27e483fd7b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(261,'488ced27e483fd7b','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(264,'b302df81acaeec12','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(266,'b302df81acaeec12','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(267,'b302df81acaeec12','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(268,'b2fb7c712c774ddd','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(270,'9eb7eed0bb96d46d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(271,'9eb7eed0bb96d46d','watch_event','ce23470517b13785','2027-03-12 00:01:00.000000',0);
INSERT INTO "job" VALUES(273,'a7512c87c4748bb4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(274,'a7512c87c4748bb4','watch_event','a1b193bf4648ca62','2027-03-12 00:01:00.000000',0);
INSERT INTO "job" VALUES(275,'1a1e701b8c425b7c','attention.report','watches.kind_event','2027-03-18 00:01:00.000000',0);
INSERT INTO "job" VALUES(276,'274512cd4243e5c8','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(277,'274512cd4243e5c8','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(278,'274512cd4243e5c8','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(279,'274512cd4243e5c8','routine','0ea4fbf88cadfc1c','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(280,'8da39e4a6d67da16','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(281,'8da39e4a6d67da16','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(282,'8da39e4a6d67da16','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(283,'8da39e4a6d67da16','routine','0b31c807125f6317','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(284,'b7902af464dab2c0','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(285,'b7902af464dab2c0','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(286,'b7902af464dab2c0','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(288,'ba3441236e1eea55','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(289,'ba3441236e1eea55','routine','88f65b127e8ea808','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(290,'118720556a78d5b6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(291,'118720556a78d5b6','routine','47c9ead748257f62','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(292,'9475487f9edd060b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(293,'4542cfb423072d4d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(294,'4fdeffacde69b207','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(295,'dfad014fcefd4b15','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(296,'e403c1fdb8939de0','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(297,'e403c1fdb8939de0','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(298,'57d03647b9d446e9','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(299,'d2e6c894e672dd77','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(301,'d2e6c894e672dd77','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(302,'d2e6c894e672dd77','poll_mail','ff17e95b6373a477','2027-03-11 00:03:00.000000',0);
INSERT INTO "job" VALUES(303,'f32bf451777832e2','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(305,'f32bf451777832e2','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(306,'f32bf451777832e2','poll_mail','7e5a14457a3223e4','2027-03-11 00:03:00.000000',0);
INSERT INTO "job" VALUES(307,'4dac14127e726d3e','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(308,'4dac14127e726d3e','empty_trash','d7614ccd65697abf','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(309,'4dac14127e726d3e','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(310,'4dac14127e726d3e','empty_trash','f9eb4770be3155fb','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(311,'6c35ebfcc3abf824','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(312,'6c35ebfcc3abf824','empty_trash','8b3c3e600a067720','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(313,'6c35ebfcc3abf824','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(314,'6c35ebfcc3abf824','empty_trash','00fc979628d52b2c','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(315,'bc575d8907acbbc5','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(316,'432230b176926f49','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(317,'432230b176926f49','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(318,'432230b176926f49','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(320,'42ff660b0730be5f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(321,'42ff660b0730be5f','reminder','fdcdaa684e5abd47','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(323,'ae1deec33a01c7fd','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(324,'ae1deec33a01c7fd','reminder','a3f0a9345bdb5971','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(326,'4520e89421533c55','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(327,'4520e89421533c55','reminder','492381b205f945e8','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(329,'5555026257b49889','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(331,'0d516a161d921797','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(333,'ba2410785adefe1e','expire_messages','','2027-06-09 00:01:00.000000',0);
CREATE TABLE lease (
	name VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	until FLOAT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (name)
);
CREATE TABLE listitem (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	list_name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	done BOOLEAN NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_listitem PRIMARY KEY (id), 
	CONSTRAINT fk_listitem_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_listitem_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "listitem" VALUES(1,'f4bef0acefb92b17','shopping','milk',0,0,150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(2,'f4bef0acefb92b17','shopping','eggs',0,0,150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(3,'f4bef0acefb92b17','shopping','bread',0,0,150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(4,'388fed8a34926a2e','shopping','milk',1,0,152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(5,'388fed8a34926a2e','shopping','eggs',0,0,152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(6,'388fed8a34926a2e','shopping','bread',0,0,152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(7,'118720556a78d5b6','shopping','milk',0,0,344,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(8,'118720556a78d5b6','shopping','eggs',0,0,344,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(9,'118720556a78d5b6','shopping','bread',0,0,344,'2027-03-11 00:01:00.000000');
CREATE TABLE mail_handover (
	person_id VARCHAR NOT NULL, 
	message_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	CONSTRAINT pk_mail_handover PRIMARY KEY (person_id, message_id), 
	CONSTRAINT fk_mail_handover_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE memory (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	importance FLOAT NOT NULL, 
	created_at DATETIME NOT NULL, 
	position INTEGER NOT NULL, 
	accessed_at DATETIME, 
	access_count INTEGER NOT NULL, 
	origin_id INTEGER, 
	subject VARCHAR NOT NULL, 
	attribute VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	condition VARCHAR NOT NULL, 
	slot VARCHAR NOT NULL, 
	standing BOOLEAN NOT NULL, 
	was VARCHAR NOT NULL, 
	superseded_by VARCHAR NOT NULL, 
	ended_at DATETIME, 
	doubt VARCHAR NOT NULL, 
	rival_id VARCHAR NOT NULL, 
	unannounced BOOLEAN NOT NULL, 
	reviewed_at DATETIME, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	CONSTRAINT pk_memory PRIMARY KEY (id), 
	CONSTRAINT fk_memory_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "memory" VALUES('a5298370cc65880c','b99d799ca6eccd2f','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,156,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('cb802d454b4a86dd','25854ce57a34a296','I have a dentist appointment on Friday at 3pm','26074a248b5492ef9f9b6295620fab77','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,158,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('bf4b11dc1b1a796d','978469d30eaafdfc','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','superseded','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,162,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','71a42108c354fc00','2027-03-11 00:01:00.000000','','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('71a42108c354fc00','978469d30eaafdfc','the spare key is with Sam now','31735d88d69d97844bc0233094f82d41','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,164,'the spare key','place','with Sam','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('1cb7bc2c1d809c6a','06a6b358fd7bee11','my dentist is Dr Lee','1f8136069380b5c3f861a0e7bd4b80e7','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,166,'my dentist','who','Dr Lee','','49da74c9f67acab4c9a15b405f184a61',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('0c16bf54e60ca082','06a6b358fd7bee11','my dentist is Dr Novak','5ca8e116c7f23653db8b41ca255164bc','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,168,'my dentist','who','Dr Novak','','49da74c9f67acab4c9a15b405f184a61',0,'','',NULL,'','1cb7bc2c1d809c6a',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7ab335a2d2e1b9c0','4859766fc0543d12','box b is full','28d0addc5fa0388447caa62a27a296c9','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,172,'box b','trait','full','','c0a68705d9b3326da5b7439f5da2ff31',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('f8cb5b6cdd936a7c','4859766fc0543d12','box c is full','868eff773d66ba1c6c636a1a52e9fd2b','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,174,'box c','trait','full','','b92c6fbd4e410689a3fa79793f1db9ed',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('d9a87ff94ed46622','4859766fc0543d12','box d is full','698391b549ec3ba51aee2992d4e4e0c3','fact','active','',0.5,'2027-03-11 00:01:00.000000',3,NULL,0,176,'box d','trait','full','','f535c8f019cb7a76e1b2644183a80734',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7179e0847c99acee','4859766fc0543d12','box e is full','80ad232914626b8f55407eff4351e7d1','fact','active','',0.5,'2027-03-11 00:01:00.000000',4,NULL,0,178,'box e','trait','full','','c9ee781777b3af106e1f88ee715d0af6',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('e0061472833b5834','4859766fc0543d12','box f is full','9f704b1abe700888d2dc7236911edf0a','fact','active','',0.5,'2027-03-11 00:01:00.000000',5,NULL,0,180,'box f','trait','full','','cc14a7ed3433cabab6efd1c403df0b8f',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('3d0fc01849dd8bb0','4859766fc0543d12','box g is full','05479158f7ba40cdc6a9f75d65bf9f78','fact','active','',0.5,'2027-03-11 00:01:00.000000',6,NULL,0,182,'box g','trait','full','','0074449692f144549d3c9f4c79b1f87b',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('c45b902fdafec145','4859766fc0543d12','box h is full','dc8cad5a90d9e34a7d56048315ccfc83','fact','active','',0.5,'2027-03-11 00:01:00.000000',7,NULL,0,184,'box h','trait','full','','db500893d8d852ed472220747f2cb775',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('0fae69483f21bd44','4859766fc0543d12','box j is full','6a372c30e668ed3cc7315486e55ba567','fact','active','',0.5,'2027-03-11 00:01:00.000000',8,NULL,0,186,'box j','trait','full','','cb62294722763a8eb5df0074214172fb',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('d5429ef1bfda8a47','4859766fc0543d12','box k is full','b44495cf13f8078e174ff8ae9c593b40','fact','active','',0.5,'2027-03-11 00:01:00.000000',9,NULL,0,188,'box k','trait','full','','30cff91bfcbbe421c944ce028fdc18ea',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('41d4b706b2a61e65','4859766fc0543d12','box l is full','fba87b52419b1b2abfd663ccfffb0e88','fact','active','',0.5,'2027-03-11 00:01:00.000000',10,NULL,0,190,'box l','trait','full','','6b78c212e8f4664343e9b56a41c3a071',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('03a6a1c6e0b77bc7','4859766fc0543d12','box m is full','e411432322b754211926f7dd6287d727','fact','active','',0.5,'2027-03-11 00:01:00.000000',11,NULL,0,192,'box m','trait','full','','20b950e771f8553675ddc818dc62adb9',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('c904c321bc652b90','4859766fc0543d12','box n is full','40469cf4558f494a06a8bad4ebe44f59','fact','active','',0.5,'2027-03-11 00:01:00.000000',12,NULL,0,194,'box n','trait','full','','2fde748ffd7dcf46c444f7a5eb06dfa2',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('142b88c3b19358d9','afb6eaf03382733a','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,198,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('e11d85f018f63fe9','7362a8c2d4e9f871','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,204,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('6710387fa958f003','37870ed41a4cfa5f','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,212,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('eb56ba256b41d348','3c0341282db93cbd','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Garden',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,226,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('aa8ce5be252b7b57','4d595bcc8202d817','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Work',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,232,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('49778f41caae54a5','9f7e62a93a8738cf','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Garden',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,238,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7151ba6714d2acf4','e403c1fdb8939de0','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,360,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('1beddd7b869e0320','d2e6c894e672dd77','Dana''s email is dana@client.example','b3a839551c73c6885cd7550fba9aa396','fact','active','',0.7,'2027-03-11 00:01:00.000000',1,NULL,0,370,'Dana','email','dana@client.example','','0447c1b5d819ed8077d2cf833951765a',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('eee33d52f59845c3','f32bf451777832e2','Dana''s email is dana@client.example','b3a839551c73c6885cd7550fba9aa396','fact','active','',0.7,'2027-03-11 00:01:00.000000',1,NULL,0,376,'Dana','email','dana@client.example','','0447c1b5d819ed8077d2cf833951765a',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7ef8419ffd4393f3','432230b176926f49','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,396,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
CREATE TABLE mention (
	message_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	ref VARCHAR NOT NULL, 
	number INTEGER, 
	CONSTRAINT pk_mention PRIMARY KEY (message_id, position), 
	CONSTRAINT fk_mention_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
INSERT INTO "mention" VALUES(2,0,'reminder:e5b75b89b1b094a2',NULL);
INSERT INTO "mention" VALUES(4,0,'reminder:05e8f5e8e9b1d310',NULL);
INSERT INTO "mention" VALUES(6,0,'reminder:9c9baa788a143349',NULL);
INSERT INTO "mention" VALUES(8,0,'reminder:d6cd120abdd09070',NULL);
INSERT INTO "mention" VALUES(10,0,'reminder:db8461785337ff43',NULL);
INSERT INTO "mention" VALUES(12,0,'reminder:379c63b7f9cb9b38',NULL);
INSERT INTO "mention" VALUES(14,0,'reminder:52d04a2f45154a31',NULL);
INSERT INTO "mention" VALUES(16,0,'reminder:5ceee40966c78aae',NULL);
INSERT INTO "mention" VALUES(18,0,'reminder:0bbd1191c06ba4b8',NULL);
INSERT INTO "mention" VALUES(20,0,'reminder:5882122fa900106d',NULL);
INSERT INTO "mention" VALUES(22,0,'reminder:f3dd556ce3d90bd9',NULL);
INSERT INTO "mention" VALUES(24,0,'reminder:096e25c6da370dd5',NULL);
INSERT INTO "mention" VALUES(26,0,'reminder:b975026faef9828d',NULL);
INSERT INTO "mention" VALUES(28,0,'reminder:f5ad6a7197497623',NULL);
INSERT INTO "mention" VALUES(30,0,'reminder:aff273dab0d871fa',NULL);
INSERT INTO "mention" VALUES(32,0,'reminder:a1acda9fb25be9f6',NULL);
INSERT INTO "mention" VALUES(34,0,'reminder:9ecd536c71b6e53f',NULL);
INSERT INTO "mention" VALUES(36,0,'reminder:e57d260e53c73e0a',NULL);
INSERT INTO "mention" VALUES(38,0,'reminder:7539add815b73b61',NULL);
INSERT INTO "mention" VALUES(40,0,'reminder:f2f84cb5e5f1c905',NULL);
INSERT INTO "mention" VALUES(42,0,'reminder:3a6e0772f0c851e8',NULL);
INSERT INTO "mention" VALUES(44,0,'reminder:964c23ca0752e4b8',NULL);
INSERT INTO "mention" VALUES(46,0,'reminder:2ac8de7dd13d51ca',NULL);
INSERT INTO "mention" VALUES(48,0,'reminder:037ea4414ad2c2a9',NULL);
INSERT INTO "mention" VALUES(50,0,'reminder:be9b75fbafe04946',NULL);
INSERT INTO "mention" VALUES(52,0,'reminder:5c1f187d13eb4d73',NULL);
INSERT INTO "mention" VALUES(54,0,'reminder:92c550e04bffd8e5',NULL);
INSERT INTO "mention" VALUES(56,0,'reminder:020368bcd7a8ed94',NULL);
INSERT INTO "mention" VALUES(58,0,'reminder:45f10beb5c1b95b1',NULL);
INSERT INTO "mention" VALUES(60,0,'reminder:c6aae8a3cc6783db',NULL);
INSERT INTO "mention" VALUES(62,0,'reminder:c8d6910951a439d7',NULL);
INSERT INTO "mention" VALUES(64,0,'reminder:6cfffe27a4fe632b',NULL);
INSERT INTO "mention" VALUES(66,0,'reminder:249cda132c8bf73f',NULL);
INSERT INTO "mention" VALUES(68,0,'reminder:28f64a7c95c3e97f',NULL);
INSERT INTO "mention" VALUES(70,0,'reminder:7cae853b2d834aa6',NULL);
INSERT INTO "mention" VALUES(72,0,'reminder:efaba181f0f33954',NULL);
INSERT INTO "mention" VALUES(74,0,'reminder:76dc0c236c29607d',NULL);
INSERT INTO "mention" VALUES(76,0,'reminder:441235fb87ed4fc3',NULL);
INSERT INTO "mention" VALUES(78,0,'reminder:cf04bcee038c1706',NULL);
INSERT INTO "mention" VALUES(80,0,'reminder:339ee53b2e931748',NULL);
INSERT INTO "mention" VALUES(82,0,'reminder:7bd3ccb04aa0600d',NULL);
INSERT INTO "mention" VALUES(84,0,'reminder:de7ec7e9db94061f',NULL);
INSERT INTO "mention" VALUES(86,0,'event:cc952818efd2b881-1804723800',NULL);
INSERT INTO "mention" VALUES(88,0,'watch:0f2816e0c034c36b',NULL);
INSERT INTO "mention" VALUES(90,0,'event:b35327b3e3870be2-1804723800',NULL);
INSERT INTO "mention" VALUES(92,0,'watch:1d1c6867e463504d',NULL);
INSERT INTO "mention" VALUES(93,0,'reminder:e5b75b89b1b094a2',NULL);
INSERT INTO "mention" VALUES(94,0,'reminder:05e8f5e8e9b1d310',NULL);
INSERT INTO "mention" VALUES(95,0,'reminder:9c9baa788a143349',NULL);
INSERT INTO "mention" VALUES(96,0,'reminder:d6cd120abdd09070',NULL);
INSERT INTO "mention" VALUES(97,0,'watch:0f2816e0c034c36b:fc67d758cb91f1e4',NULL);
INSERT INTO "mention" VALUES(98,0,'watch:1d1c6867e463504d:627d1ce06585faf6',NULL);
INSERT INTO "mention" VALUES(99,0,'reminder:db8461785337ff43',1);
INSERT INTO "mention" VALUES(99,1,'reminder:379c63b7f9cb9b38',2);
INSERT INTO "mention" VALUES(99,2,'reminder:52d04a2f45154a31',3);
INSERT INTO "mention" VALUES(100,0,'reminder:5ceee40966c78aae',1);
INSERT INTO "mention" VALUES(100,1,'reminder:0bbd1191c06ba4b8',2);
INSERT INTO "mention" VALUES(100,2,'reminder:5882122fa900106d',3);
INSERT INTO "mention" VALUES(101,0,'reminder:f3dd556ce3d90bd9',1);
INSERT INTO "mention" VALUES(101,1,'reminder:096e25c6da370dd5',2);
INSERT INTO "mention" VALUES(101,2,'reminder:b975026faef9828d',3);
INSERT INTO "mention" VALUES(101,3,'reminder:f5ad6a7197497623',4);
INSERT INTO "mention" VALUES(101,4,'reminder:aff273dab0d871fa',5);
INSERT INTO "mention" VALUES(101,5,'reminder:a1acda9fb25be9f6',6);
INSERT INTO "mention" VALUES(101,6,'reminder:9ecd536c71b6e53f',7);
INSERT INTO "mention" VALUES(101,7,'reminder:e57d260e53c73e0a',8);
INSERT INTO "mention" VALUES(101,8,'reminder:7539add815b73b61',9);
INSERT INTO "mention" VALUES(101,9,'reminder:f2f84cb5e5f1c905',10);
INSERT INTO "mention" VALUES(101,10,'reminder:3a6e0772f0c851e8',11);
INSERT INTO "mention" VALUES(101,11,'reminder:964c23ca0752e4b8',12);
INSERT INTO "mention" VALUES(101,12,'reminder:2ac8de7dd13d51ca',13);
INSERT INTO "mention" VALUES(101,13,'reminder:037ea4414ad2c2a9',14);
INSERT INTO "mention" VALUES(101,14,'reminder:be9b75fbafe04946',15);
INSERT INTO "mention" VALUES(101,15,'reminder:5c1f187d13eb4d73',16);
INSERT INTO "mention" VALUES(101,16,'reminder:92c550e04bffd8e5',17);
INSERT INTO "mention" VALUES(101,17,'reminder:020368bcd7a8ed94',18);
INSERT INTO "mention" VALUES(101,18,'reminder:45f10beb5c1b95b1',19);
INSERT INTO "mention" VALUES(101,19,'reminder:c6aae8a3cc6783db',20);
INSERT INTO "mention" VALUES(102,0,'event:cc952818efd2b881-1804723800',1);
INSERT INTO "mention" VALUES(103,0,'event:b35327b3e3870be2-1804723800',1);
INSERT INTO "mention" VALUES(105,0,'reminder:c4961d23be0934eb',NULL);
INSERT INTO "mention" VALUES(107,0,'reminder:71f3282da90e9806',NULL);
INSERT INTO "mention" VALUES(109,0,'reminder:71f3282da90e9806',NULL);
INSERT INTO "mention" VALUES(111,0,'reminder:dd190be635ea1771',NULL);
INSERT INTO "mention" VALUES(113,0,'reminder:dd190be635ea1771',NULL);
INSERT INTO "mention" VALUES(115,0,'reminder:5ce1686b6651e296',NULL);
INSERT INTO "mention" VALUES(117,0,'reminder:5ce1686b6651e296',NULL);
INSERT INTO "mention" VALUES(119,0,'reminder:8b5080d67279e1f5',NULL);
INSERT INTO "mention" VALUES(121,0,'reminder:8b5080d67279e1f5',1);
INSERT INTO "mention" VALUES(123,0,'reminder:3d2896f8c36132b2',NULL);
INSERT INTO "mention" VALUES(125,0,'reminder:541af93389229cd3',NULL);
INSERT INTO "mention" VALUES(127,0,'reminder:3d2896f8c36132b2',1);
INSERT INTO "mention" VALUES(127,1,'reminder:541af93389229cd3',2);
INSERT INTO "mention" VALUES(129,0,'reminder:9eab93ec37516bcb',NULL);
INSERT INTO "mention" VALUES(133,0,'reminder:7411926d187b7b22',NULL);
INSERT INTO "mention" VALUES(135,0,'reminder:a679ee1111e7023b',NULL);
INSERT INTO "mention" VALUES(137,0,'reminder:c1e0b7a3dc19ee46',NULL);
INSERT INTO "mention" VALUES(139,0,'reminder:b304f21c80657c7f',NULL);
INSERT INTO "mention" VALUES(141,0,'reminder:7411926d187b7b22',NULL);
INSERT INTO "mention" VALUES(141,1,'reminder:a679ee1111e7023b',NULL);
INSERT INTO "mention" VALUES(141,2,'reminder:c1e0b7a3dc19ee46',NULL);
INSERT INTO "mention" VALUES(141,3,'reminder:b304f21c80657c7f',NULL);
INSERT INTO "mention" VALUES(143,0,'reminder:9c9baa788a143349',NULL);
INSERT INTO "mention" VALUES(145,0,'reminder:5ceee40966c78aae',1);
INSERT INTO "mention" VALUES(145,1,'reminder:0bbd1191c06ba4b8',2);
INSERT INTO "mention" VALUES(145,2,'reminder:5882122fa900106d',3);
INSERT INTO "mention" VALUES(151,0,'item:1',1);
INSERT INTO "mention" VALUES(151,1,'item:2',2);
INSERT INTO "mention" VALUES(151,2,'item:3',3);
INSERT INTO "mention" VALUES(153,0,'item:4',1);
INSERT INTO "mention" VALUES(153,1,'item:5',2);
INSERT INTO "mention" VALUES(153,2,'item:6',3);
INSERT INTO "mention" VALUES(155,0,'item:5',1);
INSERT INTO "mention" VALUES(155,1,'item:6',2);
INSERT INTO "mention" VALUES(157,0,'memory:a5298370cc65880c',NULL);
INSERT INTO "mention" VALUES(159,0,'memory:cb802d454b4a86dd',NULL);
INSERT INTO "mention" VALUES(163,0,'memory:bf4b11dc1b1a796d',NULL);
INSERT INTO "mention" VALUES(165,0,'memory:71a42108c354fc00',NULL);
INSERT INTO "mention" VALUES(167,0,'memory:1cb7bc2c1d809c6a',NULL);
INSERT INTO "mention" VALUES(169,0,'memory:0c16bf54e60ca082',NULL);
INSERT INTO "mention" VALUES(169,1,'memory:1cb7bc2c1d809c6a',NULL);
INSERT INTO "mention" VALUES(170,-1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(171,0,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(173,0,'memory:7ab335a2d2e1b9c0',NULL);
INSERT INTO "mention" VALUES(175,0,'memory:f8cb5b6cdd936a7c',NULL);
INSERT INTO "mention" VALUES(177,0,'memory:d9a87ff94ed46622',NULL);
INSERT INTO "mention" VALUES(179,0,'memory:7179e0847c99acee',NULL);
INSERT INTO "mention" VALUES(181,0,'memory:e0061472833b5834',NULL);
INSERT INTO "mention" VALUES(183,0,'memory:3d0fc01849dd8bb0',NULL);
INSERT INTO "mention" VALUES(185,0,'memory:c45b902fdafec145',NULL);
INSERT INTO "mention" VALUES(187,0,'memory:0fae69483f21bd44',NULL);
INSERT INTO "mention" VALUES(189,0,'memory:d5429ef1bfda8a47',NULL);
INSERT INTO "mention" VALUES(191,0,'memory:41d4b706b2a61e65',NULL);
INSERT INTO "mention" VALUES(193,0,'memory:03a6a1c6e0b77bc7',NULL);
INSERT INTO "mention" VALUES(195,0,'memory:c904c321bc652b90',NULL);
INSERT INTO "mention" VALUES(197,0,'memory:c904c321bc652b90',1);
INSERT INTO "mention" VALUES(197,1,'memory:03a6a1c6e0b77bc7',2);
INSERT INTO "mention" VALUES(197,2,'memory:41d4b706b2a61e65',3);
INSERT INTO "mention" VALUES(197,3,'memory:d5429ef1bfda8a47',4);
INSERT INTO "mention" VALUES(197,4,'memory:0fae69483f21bd44',5);
INSERT INTO "mention" VALUES(197,5,'memory:c45b902fdafec145',6);
INSERT INTO "mention" VALUES(197,6,'memory:3d0fc01849dd8bb0',7);
INSERT INTO "mention" VALUES(197,7,'memory:e0061472833b5834',8);
INSERT INTO "mention" VALUES(197,8,'memory:7179e0847c99acee',9);
INSERT INTO "mention" VALUES(197,9,'memory:d9a87ff94ed46622',10);
INSERT INTO "mention" VALUES(199,0,'memory:142b88c3b19358d9',NULL);
INSERT INTO "mention" VALUES(201,0,'memory:142b88c3b19358d9',1);
INSERT INTO "mention" VALUES(203,0,'memory:142b88c3b19358d9',NULL);
INSERT INTO "mention" VALUES(203,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(205,0,'memory:e11d85f018f63fe9',NULL);
INSERT INTO "mention" VALUES(207,0,'memory:e11d85f018f63fe9',1);
INSERT INTO "mention" VALUES(209,0,'memory:e11d85f018f63fe9',NULL);
INSERT INTO "mention" VALUES(209,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(211,0,'memory:e11d85f018f63fe9',NULL);
INSERT INTO "mention" VALUES(213,0,'memory:6710387fa958f003',NULL);
INSERT INTO "mention" VALUES(215,0,'memory:6710387fa958f003',NULL);
INSERT INTO "mention" VALUES(215,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(227,0,'memory:eb56ba256b41d348',NULL);
INSERT INTO "mention" VALUES(233,0,'memory:aa8ce5be252b7b57',NULL);
INSERT INTO "mention" VALUES(239,0,'memory:49778f41caae54a5',NULL);
INSERT INTO "mention" VALUES(245,0,'source:b2c1696b6518b9b8',NULL);
INSERT INTO "mention" VALUES(247,0,'source:9fd24a91b3c90cdc',NULL);
INSERT INTO "mention" VALUES(249,0,'source:9fd24a91b3c90cdc',1);
INSERT INTO "mention" VALUES(251,0,'source:e4893d344b2ca815',NULL);
INSERT INTO "mention" VALUES(255,0,'source:5aa7481458c68cb7',NULL);
INSERT INTO "mention" VALUES(257,0,'source:5aa7481458c68cb7',1);
INSERT INTO "mention" VALUES(259,0,'source:5aa7481458c68cb7',NULL);
INSERT INTO "mention" VALUES(261,0,'source:6472b7ded55560dc',NULL);
INSERT INTO "mention" VALUES(263,0,'source:6472b7ded55560dc',1);
INSERT INTO "mention" VALUES(265,0,'source:6472b7ded55560dc',NULL);
INSERT INTO "mention" VALUES(267,0,'source:6472b7ded55560dc',NULL);
INSERT INTO "mention" VALUES(269,0,'source:d572c4d0b54ac781',NULL);
INSERT INTO "mention" VALUES(271,0,'source:d572c4d0b54ac781',1);
INSERT INTO "mention" VALUES(271,1,'draft:64304d9ec9a12383',2);
INSERT INTO "mention" VALUES(273,0,'source:ca7893f4965afa90',NULL);
INSERT INTO "mention" VALUES(275,0,'source:ca7893f4965afa90',1);
INSERT INTO "mention" VALUES(275,1,'draft:70af8534ac1582f0',2);
INSERT INTO "mention" VALUES(277,0,'source:ca7893f4965afa90',1);
INSERT INTO "mention" VALUES(277,1,'draft:70af8534ac1582f0',2);
INSERT INTO "mention" VALUES(279,0,'source:0c77f46f4843da59',NULL);
INSERT INTO "mention" VALUES(281,0,'source:0c77f46f4843da59',1);
INSERT INTO "mention" VALUES(281,1,'draft:b6bd92eb343cc216',2);
INSERT INTO "mention" VALUES(283,0,'source:0c77f46f4843da59',1);
INSERT INTO "mention" VALUES(283,1,'draft:b6bd92eb343cc216',2);
INSERT INTO "mention" VALUES(287,0,'event:764ce97ffbb58a65-1804824000',NULL);
INSERT INTO "mention" VALUES(289,0,'event:c4215af27dc7484d-1804824000',NULL);
INSERT INTO "mention" VALUES(291,0,'event:c4215af27dc7484d-1804831200',NULL);
INSERT INTO "mention" VALUES(293,0,'event:e44837d291f77e91-1804824000',NULL);
INSERT INTO "mention" VALUES(297,0,'event:6770ee598a8d96cd-1804824000',NULL);
INSERT INTO "mention" VALUES(299,0,'event:df39e5053210c53c-1804910400',NULL);
INSERT INTO "mention" VALUES(305,0,'watch:ce23470517b13785',NULL);
INSERT INTO "mention" VALUES(307,0,'watch:a1b193bf4648ca62',NULL);
INSERT INTO "mention" VALUES(309,0,'watch:a1b193bf4648ca62',1);
INSERT INTO "mention" VALUES(315,0,'event:722634ae93388cce-1804824000',NULL);
INSERT INTO "mention" VALUES(319,0,'routine:0ea4fbf88cadfc1c',NULL);
INSERT INTO "mention" VALUES(321,0,'event:a47a70d5892c20d7-1804824000',NULL);
INSERT INTO "mention" VALUES(325,0,'routine:0b31c807125f6317',NULL);
INSERT INTO "mention" VALUES(327,0,'routine:0b31c807125f6317',1);
INSERT INTO "mention" VALUES(329,0,'event:04377b3256ba23d2-1804824000',NULL);
INSERT INTO "mention" VALUES(333,0,'routine:860d0eab0d76383a',NULL);
INSERT INTO "mention" VALUES(335,0,'routine:860d0eab0d76383a',1);
INSERT INTO "mention" VALUES(337,0,'routine:860d0eab0d76383a',NULL);
INSERT INTO "mention" VALUES(339,0,'source:3a38791e4e8263d4',NULL);
INSERT INTO "mention" VALUES(341,0,'source:3a38791e4e8263d4',1);
INSERT INTO "mention" VALUES(343,0,'routine:88f65b127e8ea808',NULL);
INSERT INTO "mention" VALUES(345,0,'item:7',1);
INSERT INTO "mention" VALUES(345,1,'item:8',2);
INSERT INTO "mention" VALUES(345,2,'item:9',3);
INSERT INTO "mention" VALUES(347,0,'item:7',1);
INSERT INTO "mention" VALUES(347,1,'item:8',2);
INSERT INTO "mention" VALUES(347,2,'item:9',3);
INSERT INTO "mention" VALUES(349,0,'routine:47c9ead748257f62',NULL);
INSERT INTO "mention" VALUES(361,0,'memory:7151ba6714d2acf4',NULL);
INSERT INTO "mention" VALUES(371,0,'memory:1beddd7b869e0320',NULL);
INSERT INTO "mention" VALUES(377,0,'memory:eee33d52f59845c3',NULL);
INSERT INTO "mention" VALUES(397,0,'memory:7ef8419ffd4393f3',NULL);
INSERT INTO "mention" VALUES(399,0,'memory:7ef8419ffd4393f3',NULL);
INSERT INTO "mention" VALUES(399,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(401,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(402,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(403,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(404,0,'reminder:fdcdaa684e5abd47',NULL);
INSERT INTO "mention" VALUES(405,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(406,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(406,1,'reminder:fdcdaa684e5abd47',NULL);
INSERT INTO "mention" VALUES(407,0,'task:3d63ad597e351576',NULL);
INSERT INTO "mention" VALUES(409,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(410,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(411,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(412,0,'reminder:a3f0a9345bdb5971',NULL);
INSERT INTO "mention" VALUES(413,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(414,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(414,1,'reminder:a3f0a9345bdb5971',NULL);
INSERT INTO "mention" VALUES(415,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(417,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(418,0,'task:22ee5c3870c7bff3',NULL);
INSERT INTO "mention" VALUES(420,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(421,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(422,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(423,0,'reminder:492381b205f945e8',NULL);
INSERT INTO "mention" VALUES(424,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(425,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(425,1,'reminder:492381b205f945e8',NULL);
INSERT INTO "mention" VALUES(426,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(428,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(429,0,'task:a83edbdeaa6f0ef8',NULL);
INSERT INTO "mention" VALUES(433,0,'task:5efe84ea329c59a7',NULL);
INSERT INTO "mention" VALUES(434,0,'task:5efe84ea329c59a7',NULL);
INSERT INTO "mention" VALUES(435,0,'task:5efe84ea329c59a7',NULL);
INSERT INTO "mention" VALUES(437,0,'task:5aeed19d32b14ecc',NULL);
INSERT INTO "mention" VALUES(438,0,'task:5aeed19d32b14ecc',NULL);
INSERT INTO "mention" VALUES(439,0,'task:5aeed19d32b14ecc',NULL);
INSERT INTO "mention" VALUES(441,0,'task:5aeed19d32b14ecc',1);
INSERT INTO "mention" VALUES(443,0,'task:7a6e8ec544a2c63e',NULL);
INSERT INTO "mention" VALUES(444,0,'task:7a6e8ec544a2c63e',NULL);
INSERT INTO "mention" VALUES(445,0,'task:7a6e8ec544a2c63e',NULL);
INSERT INTO "mention" VALUES(447,0,'task:7a6e8ec544a2c63e',1);
INSERT INTO "mention" VALUES(449,0,'task:7a6e8ec544a2c63e',NULL);
CREATE TABLE message (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	from_person BOOLEAN NOT NULL, 
	kind VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	"key" VARCHAR, 
	platform_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	edit_of INTEGER, 
	intent VARCHAR, 
	extra JSON NOT NULL, 
	CONSTRAINT fk_message_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_message_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_message_key UNIQUE ("key"), 
	CONSTRAINT fk_message_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_message_edit_of FOREIGN KEY(edit_of) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "message" VALUES(1,'7b8bb7c11dc440b1','a3e6b36d7ae91212',1,'reply','remind me tomorrow at 8am to call the bank','2027-03-10 02:18:00.000000','',0,'local:reminder-rung:b5a6cadf51c3c2c8','b5a6cadf51c3c2c8',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(2,'7b8bb7c11dc440b1','a3e6b36d7ae91212',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 08:00, in 21 h 42 min
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'8ad6e0ba1ad0d017',1,NULL,NULL,'{"nonce": "2b08c489", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e5b75b89b1b094a2"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e5b75b89b1b094a2"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(3,'82679c6d87a37e6b','be5c30f603e17ee9',1,'reply','remind me every day at 8am to take my pills','2027-03-10 02:18:00.000000','',0,'local:reminder-repeat:3e476d9ed3c12853','3e476d9ed3c12853',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(4,'82679c6d87a37e6b','be5c30f603e17ee9',0,'reply','Reminder set: take my pills
every day at 08:00; next Thu, Mar 11 at 08:00, in 21 h 42 min
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'dd0e2ac5d6d26817',3,NULL,NULL,'{"nonce": "3576c03f", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["05e8f5e8e9b1d310"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "05e8f5e8e9b1d310"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(5,'e970188cbe7efe1c','3c854263c8f99ebf',1,'reply','remind me tomorrow at 8am to call the bank','2027-03-10 02:18:00.000000','',0,'local:reminder-done:b7f03189f2bd7e26','b7f03189f2bd7e26',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(6,'e970188cbe7efe1c','3c854263c8f99ebf',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 08:00, in 21 h 42 min
I''ll alert you right then.','2027-03-10 02:18:00.000000','',0,NULL,'746dd09e85688b67',5,NULL,NULL,'{"nonce": "87b90f2b", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["9c9baa788a143349"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "9c9baa788a143349"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(7,'50b81ebcf431bdc9','1563d9129fb272b8',1,'reply','明天早上八点提醒我给银行打电话','2027-03-10 02:18:00.000000','',0,'local:reminder-chinese:4a789cc8d376ed2e','4a789cc8d376ed2e',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(8,'50b81ebcf431bdc9','1563d9129fb272b8',0,'reply','已设提醒：给银行打电话
3月11日 周四 08:00，还有21小时42分钟
到点准时提醒你。','2027-03-10 02:18:00.000000','',0,NULL,'b4e00c62f89485fa',7,NULL,NULL,'{"nonce": "a951682b", "choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["d6cd120abdd09070"]}, "intent": null}, "keep": false}, {"label": "优先级", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "d6cd120abdd09070"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(9,'64aa712db0de6e2b','f09e829067cd1aa7',1,'reply','remind me tomorrow to pay the rent','2027-03-10 02:18:00.000000','',0,'local:digest:b9caa618fb128a97','b9caa618fb128a97',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(10,'64aa712db0de6e2b','f09e829067cd1aa7',0,'reply','Reminder set: pay the rent
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'7643069605917d6a',9,NULL,NULL,'{"nonce": "95cf7332", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["db8461785337ff43"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "db8461785337ff43"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(11,'64aa712db0de6e2b','f09e829067cd1aa7',1,'reply','remind me tomorrow to pay the gas','2027-03-10 02:18:00.000000','',0,'local:digest:55954fca9375bb73','55954fca9375bb73',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(12,'64aa712db0de6e2b','f09e829067cd1aa7',0,'reply','Reminder set: pay the gas
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'5f93aec332e3176a',11,NULL,NULL,'{"nonce": "25cd8b30", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["379c63b7f9cb9b38"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "379c63b7f9cb9b38"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(13,'64aa712db0de6e2b','f09e829067cd1aa7',1,'reply','remind me tomorrow to pay the vet','2027-03-10 02:18:00.000000','',0,'local:digest:66be2ea6befbd656','66be2ea6befbd656',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(14,'64aa712db0de6e2b','f09e829067cd1aa7',0,'reply','Reminder set: pay the vet
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'dad12267c3befba4',13,NULL,NULL,'{"nonce": "f01d1db1", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["52d04a2f45154a31"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "52d04a2f45154a31"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(15,'ce87cbae6a0d3244','6bba6295d62d4ca3',1,'reply','remind me tomorrow to pay the rent','2027-03-10 02:18:00.000000','',0,'local:digest-settled:abb6c59febe9febe','abb6c59febe9febe',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(16,'ce87cbae6a0d3244','6bba6295d62d4ca3',0,'reply','Reminder set: pay the rent
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'2e520baa8a6f120a',15,NULL,NULL,'{"nonce": "194ffe82", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5ceee40966c78aae"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5ceee40966c78aae"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(17,'ce87cbae6a0d3244','6bba6295d62d4ca3',1,'reply','remind me tomorrow to pay the gas','2027-03-10 02:18:00.000000','',0,'local:digest-settled:e816e39fc34fe273','e816e39fc34fe273',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(18,'ce87cbae6a0d3244','6bba6295d62d4ca3',0,'reply','Reminder set: pay the gas
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'cb2bc715a469962a',17,NULL,NULL,'{"nonce": "f7775b71", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["0bbd1191c06ba4b8"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "0bbd1191c06ba4b8"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(19,'ce87cbae6a0d3244','6bba6295d62d4ca3',1,'reply','remind me tomorrow to pay the vet','2027-03-10 02:18:00.000000','',0,'local:digest-settled:87dbcd6a13b4ce72','87dbcd6a13b4ce72',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(20,'ce87cbae6a0d3244','6bba6295d62d4ca3',0,'reply','Reminder set: pay the vet
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'de511fade5db77e8',19,NULL,NULL,'{"nonce": "b2805355", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5882122fa900106d"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5882122fa900106d"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(21,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 0x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8fb9940f10ba937e','8fb9940f10ba937e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(22,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 0x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'688a82bdeb151bcc',21,NULL,NULL,'{"nonce": "7f743e44", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f3dd556ce3d90bd9"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f3dd556ce3d90bd9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(23,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 1x','2027-03-10 02:18:00.000000','',0,'local:digest-long:5b028e6956dfc995','5b028e6956dfc995',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(24,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 1x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'b1d71f058fd3173b',23,NULL,NULL,'{"nonce": "92eeb570", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["096e25c6da370dd5"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "096e25c6da370dd5"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(25,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 2x','2027-03-10 02:18:00.000000','',0,'local:digest-long:f7889d2db9d6666c','f7889d2db9d6666c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(26,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 2x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'7c9c64130e6b1cf6',25,NULL,NULL,'{"nonce": "68da74d9", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["b975026faef9828d"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "b975026faef9828d"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(27,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 3x','2027-03-10 02:18:00.000000','',0,'local:digest-long:d18f23cd8add07de','d18f23cd8add07de',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(28,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 3x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'bb8a9e635312273c',27,NULL,NULL,'{"nonce": "6a7a6ba8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f5ad6a7197497623"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f5ad6a7197497623"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(29,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 4x','2027-03-10 02:18:00.000000','',0,'local:digest-long:ce7f91a84f317d0f','ce7f91a84f317d0f',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(30,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 4x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'3bc588ed9685deae',29,NULL,NULL,'{"nonce": "58074b8c", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["aff273dab0d871fa"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "aff273dab0d871fa"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(31,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 5x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8bf00aa80a50c636','8bf00aa80a50c636',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(32,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 5x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'2179d16d004eb4fd',31,NULL,NULL,'{"nonce": "b5dbf15d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["a1acda9fb25be9f6"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "a1acda9fb25be9f6"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(33,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 6x','2027-03-10 02:18:00.000000','',0,'local:digest-long:f61be8642b630726','f61be8642b630726',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(34,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 6x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'a250620689dc5f2f',33,NULL,NULL,'{"nonce": "21a6085e", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["9ecd536c71b6e53f"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "9ecd536c71b6e53f"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(35,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 7x','2027-03-10 02:18:00.000000','',0,'local:digest-long:cbcfc5e5787235c0','cbcfc5e5787235c0',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(36,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 7x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'c45bc0dc20613251',35,NULL,NULL,'{"nonce": "390955c1", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e57d260e53c73e0a"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e57d260e53c73e0a"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(37,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 8x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9daf6155706c392c','9daf6155706c392c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(38,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 8x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'dfe613c20f524988',37,NULL,NULL,'{"nonce": "eb3e9cf3", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7539add815b73b61"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7539add815b73b61"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(39,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 9x','2027-03-10 02:18:00.000000','',0,'local:digest-long:73233d67ed4f48e3','73233d67ed4f48e3',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(40,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 9x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'67d1e608b45d0eb1',39,NULL,NULL,'{"nonce": "129407ec", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f2f84cb5e5f1c905"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f2f84cb5e5f1c905"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(41,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 10x','2027-03-10 02:18:00.000000','',0,'local:digest-long:00187c91c048acc0','00187c91c048acc0',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(42,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 10x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'ea83f3c43375b153',41,NULL,NULL,'{"nonce": "d5545e28", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["3a6e0772f0c851e8"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "3a6e0772f0c851e8"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(43,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 11x','2027-03-10 02:18:00.000000','',0,'local:digest-long:2fb96ae2522bbddc','2fb96ae2522bbddc',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(44,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 11x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'b8b343f8bb14c9b0',43,NULL,NULL,'{"nonce": "b8c6ca5d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["964c23ca0752e4b8"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "964c23ca0752e4b8"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(45,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 12x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9df76425c6d7b1dd','9df76425c6d7b1dd',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(46,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 12x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'da8d92e81b5c55d0',45,NULL,NULL,'{"nonce": "f2df5ff9", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["2ac8de7dd13d51ca"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "2ac8de7dd13d51ca"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(47,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 13x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9d32ccbe4eb7903f','9d32ccbe4eb7903f',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(48,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 13x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'5c8cf0a4822e80c1',47,NULL,NULL,'{"nonce": "2ce6dd2d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["037ea4414ad2c2a9"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "037ea4414ad2c2a9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(49,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 14x','2027-03-10 02:18:00.000000','',0,'local:digest-long:65ece713e676926e','65ece713e676926e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(50,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 14x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'c5b2b5ed4571166a',49,NULL,NULL,'{"nonce": "632d6f60", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["be9b75fbafe04946"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "be9b75fbafe04946"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(51,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 15x','2027-03-10 02:18:00.000000','',0,'local:digest-long:7da332784e1f6e28','7da332784e1f6e28',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(52,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 15x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'fb219ded5f366e12',51,NULL,NULL,'{"nonce": "dfc0351f", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5c1f187d13eb4d73"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5c1f187d13eb4d73"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(53,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 16x','2027-03-10 02:18:00.000000','',0,'local:digest-long:1affccc3a2296ee7','1affccc3a2296ee7',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(54,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 16x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'d069cbf74f871606',53,NULL,NULL,'{"nonce": "bd26a70c", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["92c550e04bffd8e5"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "92c550e04bffd8e5"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(55,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 17x','2027-03-10 02:18:00.000000','',0,'local:digest-long:a5f2c7cb2ecb558c','a5f2c7cb2ecb558c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(56,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 17x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'3eb98cde8445ae9d',55,NULL,NULL,'{"nonce": "95bbd695", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["020368bcd7a8ed94"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "020368bcd7a8ed94"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(57,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 18x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8d1799b0d2232fb0','8d1799b0d2232fb0',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(58,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 18x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'521bcfc506930069',57,NULL,NULL,'{"nonce": "1c2d9e35", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["45f10beb5c1b95b1"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "45f10beb5c1b95b1"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(59,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 19x','2027-03-10 02:18:00.000000','',0,'local:digest-long:0f26e2fa3cb4f731','0f26e2fa3cb4f731',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(60,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 19x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'064c0e92274baf42',59,NULL,NULL,'{"nonce": "f8f51096", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["c6aae8a3cc6783db"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "c6aae8a3cc6783db"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(61,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 20x','2027-03-10 02:18:00.000000','',0,'local:digest-long:1a617ac4061b08e6','1a617ac4061b08e6',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(62,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 20x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'14f1870c12bf0965',61,NULL,NULL,'{"nonce": "9312a410", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["c8d6910951a439d7"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "c8d6910951a439d7"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(63,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 21x','2027-03-10 02:18:00.000000','',0,'local:digest-long:09fb75b5cc1bc872','09fb75b5cc1bc872',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(64,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 21x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'ad615a329dbcb626',63,NULL,NULL,'{"nonce": "2198cf90", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["6cfffe27a4fe632b"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "6cfffe27a4fe632b"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(65,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 22x','2027-03-10 02:18:00.000000','',0,'local:digest-long:0b7e03377e7def67','0b7e03377e7def67',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(66,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 22x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'d5869a7a8b7dafe3',65,NULL,NULL,'{"nonce": "bdaae754", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["249cda132c8bf73f"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "249cda132c8bf73f"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(67,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 23x','2027-03-10 02:18:00.000000','',0,'local:digest-long:c69cdd6dce13a5ed','c69cdd6dce13a5ed',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(68,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 23x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'339babb4a9a9bbc6',67,NULL,NULL,'{"nonce": "a70802ee", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["28f64a7c95c3e97f"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "28f64a7c95c3e97f"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(69,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 24x','2027-03-10 02:18:00.000000','',0,'local:digest-long:04c78b5c619d906b','04c78b5c619d906b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(70,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 24x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'f663011a48f48f24',69,NULL,NULL,'{"nonce": "c3647256", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7cae853b2d834aa6"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7cae853b2d834aa6"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(71,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 25x','2027-03-10 02:18:00.000000','',0,'local:digest-long:99575281aab940da','99575281aab940da',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(72,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 25x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'26be0a3d46919096',71,NULL,NULL,'{"nonce": "30e392d2", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["efaba181f0f33954"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "efaba181f0f33954"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(73,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 26x','2027-03-10 02:18:00.000000','',0,'local:digest-long:16cb3692e871db1f','16cb3692e871db1f',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(74,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 26x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'d4d5c0fa89463f87',73,NULL,NULL,'{"nonce": "e7cc6152", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["76dc0c236c29607d"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "76dc0c236c29607d"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(75,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 27x','2027-03-10 02:18:00.000000','',0,'local:digest-long:538cc1231aff88ea','538cc1231aff88ea',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(76,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 27x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'20e4bff1a1ef638f',75,NULL,NULL,'{"nonce": "473b9982", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["441235fb87ed4fc3"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "441235fb87ed4fc3"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(77,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 28x','2027-03-10 02:18:00.000000','',0,'local:digest-long:163cb03157364fc9','163cb03157364fc9',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(78,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 28x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'011310b0ea0d34b2',77,NULL,NULL,'{"nonce": "afb16800", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["cf04bcee038c1706"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "cf04bcee038c1706"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(79,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 29x','2027-03-10 02:18:00.000000','',0,'local:digest-long:23dae96a3b3f03d2','23dae96a3b3f03d2',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(80,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 29x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'a6470f6fba039598',79,NULL,NULL,'{"nonce": "0a4c8467", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["339ee53b2e931748"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "339ee53b2e931748"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(81,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 30x','2027-03-10 02:18:00.000000','',0,'local:digest-long:ab5202a064425e0a','ab5202a064425e0a',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(82,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 30x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'1f74a897ae3db750',81,NULL,NULL,'{"nonce": "fb0d8257", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7bd3ccb04aa0600d"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7bd3ccb04aa0600d"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(83,'436684c4debe0344','87f93577af6a3653',1,'reply','remind me tomorrow to pack box 31x','2027-03-10 02:18:00.000000','',0,'local:digest-long:ffd7879cb0b0f402','ffd7879cb0b0f402',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(84,'436684c4debe0344','87f93577af6a3653',0,'reply','Reminder set: pack box 31x
Thu, Mar 11, in 21 h 42 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-10 02:18:00.000000','',0,NULL,'7bb078e9da31b686',83,NULL,NULL,'{"nonce": "3fb4ef9b", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["de7ec7e9db94061f"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "de7ec7e9db94061f"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(85,'0f76e1284a387aaa','c145d98c28093416',1,'reply','add standup to my calendar tomorrow 8:10-8:30am','2027-03-10 02:18:00.000000','',0,'local:watch-told:e2effd33e81caf81','e2effd33e81caf81',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(86,'0f76e1284a387aaa','c145d98c28093416',0,'reply','Added to your built-in calendar: standup
Thu, Mar 11, 08:10–08:30','2027-03-10 02:18:00.000000','',0,NULL,'849ae85bd05538fb',85,NULL,NULL,'{"nonce": "171d7ee1", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "f1e93d566b1105a5a7af5794de601053@cuecard", "after": "f9b295183a2a9697", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "standup.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(87,'0f76e1284a387aaa','c145d98c28093416',1,'reply','tell me 10 minutes before each meeting','2027-03-10 02:18:00.000000','',0,'local:watch-told:ee8ee20de978e15a','ee8ee20de978e15a',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(88,'0f76e1284a387aaa','c145d98c28093416',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'6ad48139cbcd39c5',87,NULL,NULL,'{"nonce": "b141ee90", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "0f2816e0c034c36b"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(89,'1a1e701b8c425b7c','511d27baf1743930',1,'reply','add standup to my calendar tomorrow 8:10-8:30am','2027-03-10 02:18:00.000000','',0,'local:watch-muted:ac0b23252b7c00b6','ac0b23252b7c00b6',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(90,'1a1e701b8c425b7c','511d27baf1743930',0,'reply','Added to your built-in calendar: standup
Thu, Mar 11, 08:10–08:30','2027-03-10 02:18:00.000000','',0,NULL,'69a9dcbeb6fff9f3',89,NULL,NULL,'{"nonce": "0597ccc4", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "ae8a904094886159000838e8944d6762@cuecard", "after": "9fe3a85b8bee9256", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "standup.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(91,'1a1e701b8c425b7c','511d27baf1743930',1,'reply','tell me 10 minutes before each meeting','2027-03-10 02:18:00.000000','',0,'local:watch-muted:a80675b25f1ba0b4','a80675b25f1ba0b4',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(92,'1a1e701b8c425b7c','511d27baf1743930',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'de15ca693705f7bb',91,NULL,NULL,'{"nonce": "f5b78e23", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "1d1c6867e463504d"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(93,'7b8bb7c11dc440b1','a3e6b36d7ae91212',0,'reminder','⏰ call the bank','2027-03-11 00:00:00.000000','',0,NULL,'d2d83e5568f222db',NULL,NULL,NULL,'{"nonce": "6d0511d8", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "e5b75b89b1b094a2", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "e5b75b89b1b094a2", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "e5b75b89b1b094a2", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "e5b75b89b1b094a2", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(94,'82679c6d87a37e6b','be5c30f603e17ee9',0,'reminder','⏰ take my pills','2027-03-11 00:00:00.000000','',0,NULL,'ed493350332ac9b5',NULL,NULL,NULL,'{"nonce": "36142a2b", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "05e8f5e8e9b1d310", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "05e8f5e8e9b1d310", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "05e8f5e8e9b1d310", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "05e8f5e8e9b1d310", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(95,'e970188cbe7efe1c','3c854263c8f99ebf',0,'reminder','⏰ call the bank','2027-03-11 00:00:00.000000','',0,NULL,'37eabc898088f4f9',NULL,NULL,NULL,'{"nonce": "f24a4845", "choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "9c9baa788a143349", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9c9baa788a143349", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9c9baa788a143349", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9c9baa788a143349", "until": "tomorrow"}, "intent": null}, "keep": false}]], "spent": {"0": 142}}');
INSERT INTO "message" VALUES(96,'50b81ebcf431bdc9','1563d9129fb272b8',0,'reminder','⏰ 给银行打电话','2027-03-11 00:00:00.000000','',0,NULL,'38c189e89dcf62ed',NULL,NULL,NULL,'{"nonce": "dd302bc6", "choices": [[{"label": "完成", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "d6cd120abdd09070", "told": true}, "intent": null}, "keep": false}], [{"label": "推迟 10 分钟", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "d6cd120abdd09070", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 小时", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "d6cd120abdd09070", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "d6cd120abdd09070", "until": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(97,'0f76e1284a387aaa','c145d98c28093416',0,'reminder','In 10 min: 08:10–08:30 standup
Why: you watch for events, 10 min before.','2027-03-11 00:00:00.000000','',1,NULL,'57c277a5eec59b04',NULL,NULL,NULL,'{"nonce": "7086de46", "choices": [[{"label": "Stop watching", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "0f2816e0c034c36b"}, "intent": null}, "keep": true}], [{"label": "Mute", "action": "mute", "call": {"tool": "mute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:0f2816e0c034c36b:fc67d758cb91f1e4"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(98,'1a1e701b8c425b7c','511d27baf1743930',0,'reminder','In 10 min: 08:10–08:30 standup
Why: you watch for events, 10 min before.','2027-03-11 00:00:00.000000','',1,NULL,'293d6aeb21a71552',NULL,NULL,NULL,'{"nonce": "d8469b60", "choices": [[{"label": "Stop watching", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "1d1c6867e463504d"}, "intent": null}, "keep": true}], [{"label": "Mute", "action": "mute", "call": {"tool": "mute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:1d1c6867e463504d:627d1ce06585faf6"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(99,'64aa712db0de6e2b','f09e829067cd1aa7',0,'digest','Thu, Mar 11

Today
1. pay the rent
2. pay the gas
3. pay the vet','2027-03-11 00:00:00.000000','',0,NULL,'feb823c317a76406',NULL,NULL,NULL,'{"nonce": "2d63afdb", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "done"}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "79f2e14cc4334ff2", "page": 0, "how": "tomorrow"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(100,'ce87cbae6a0d3244','6bba6295d62d4ca3',0,'digest','Thu, Mar 11

Today
1. pay the rent
2. pay the gas
3. pay the vet','2027-03-11 00:00:00.000000','',0,NULL,'be4bba2c79fea809',NULL,NULL,NULL,'{"nonce": "648a9fd5", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "done"}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "how": "tomorrow"}, "intent": null}, "keep": false}]], "spent": {"6": 144}}');
INSERT INTO "message" VALUES(101,'436684c4debe0344','87f93577af6a3653',0,'digest','Thu, Mar 11

Today
1. pack box 0x
2. pack box 1x
3. pack box 2x
4. pack box 3x
5. pack box 4x
6. pack box 5x
7. pack box 6x
8. pack box 7x
9. pack box 8x
10. pack box 9x
11. pack box 10x
12. pack box 11x
13. pack box 12x
14. pack box 13x
15. pack box 14x
16. pack box 15x
17. pack box 16x
18. pack box 17x
19. pack box 18x
20. pack box 19x

1–20 of 32','2027-03-11 00:00:00.000000','',0,NULL,'500666e79254da22',NULL,NULL,NULL,'{"nonce": "1a80958a", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}, {"label": "✓ 4", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 4}, "intent": null}, "keep": false}, {"label": "✓ 5", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 5}, "intent": null}, "keep": false}], [{"label": "✓ 6", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 6}, "intent": null}, "keep": false}, {"label": "✓ 7", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 7}, "intent": null}, "keep": false}, {"label": "✓ 8", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 8}, "intent": null}, "keep": false}, {"label": "✓ 9", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 9}, "intent": null}, "keep": false}, {"label": "✓ 10", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 10}, "intent": null}, "keep": false}], [{"label": "✓ 11", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 11}, "intent": null}, "keep": false}, {"label": "✓ 12", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 12}, "intent": null}, "keep": false}, {"label": "✓ 13", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 13}, "intent": null}, "keep": false}, {"label": "✓ 14", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 14}, "intent": null}, "keep": false}, {"label": "✓ 15", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 15}, "intent": null}, "keep": false}], [{"label": "✓ 16", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 16}, "intent": null}, "keep": false}, {"label": "✓ 17", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 17}, "intent": null}, "keep": false}, {"label": "✓ 18", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 18}, "intent": null}, "keep": false}, {"label": "✓ 19", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 19}, "intent": null}, "keep": false}, {"label": "✓ 20", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done", "number": 20}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "done"}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 0, "how": "tomorrow"}, "intent": null}, "keep": false}], [{"label": "More ›", "action": "next", "call": {"tool": "turn_digest", "args": {"id": "8d0079c7bbe65e8b", "page": 1}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(102,'0f76e1284a387aaa','c145d98c28093416',0,'digest','Thu, Mar 11

Calendar
1. 08:10–08:30 standup','2027-03-11 00:00:00.000000','',0,NULL,'afbb95bf7041f862',NULL,NULL,NULL,'{"nonce": "098d83f5"}');
INSERT INTO "message" VALUES(103,'1a1e701b8c425b7c','511d27baf1743930',0,'digest','Thu, Mar 11

Calendar
1. 08:10–08:30 standup','2027-03-11 00:00:00.000000','',0,NULL,'f700a8e8adc8064b',NULL,NULL,NULL,'{"nonce": "710136b6"}');
INSERT INTO "message" VALUES(104,'0feb5dfc17b68188','cba396253a072227',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-set:16bae361e626e8d2','16bae361e626e8d2',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(105,'0feb5dfc17b68188','cba396253a072227',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'f3c1929401bbcd30',104,NULL,NULL,'{"nonce": "ce2e8c52", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["c4961d23be0934eb"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "c4961d23be0934eb"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(106,'c6f13365ee24e632','44cf94d0ea9b827d',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-priority:d132038df7fe8584','d132038df7fe8584',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(107,'c6f13365ee24e632','44cf94d0ea9b827d',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'fc6a94ab444be8fe',106,NULL,NULL,'{"nonce": "66acb717", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["71f3282da90e9806"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "71f3282da90e9806"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(108,'c6f13365ee24e632','44cf94d0ea9b827d',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:reminder-priority:044447d763e5571d','044447d763e5571d',NULL,NULL,NULL,'{"language": "en", "press": "107.66acb717.1"}');
INSERT INTO "message" VALUES(109,'c6f13365ee24e632','44cf94d0ea9b827d',0,'reply','How should I tell you of “call the bank”?','2027-03-11 00:01:00.000000','',0,NULL,'4bb0d09a5a319a52',108,NULL,NULL,'{"nonce": "1167aebd", "choices": [[{"label": "Urgent: until I answer", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "71f3282da90e9806", "priority": "P0"}, "intent": null}, "keep": false}, {"label": "As usual", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "71f3282da90e9806", "priority": null}, "intent": null}, "keep": false}], [{"label": "When I''m free", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "71f3282da90e9806", "priority": "P1"}, "intent": null}, "keep": false}, {"label": "Silently", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "71f3282da90e9806", "priority": "P2"}, "intent": null}, "keep": false}], [{"label": "In the digest", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "71f3282da90e9806", "priority": "P3"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(110,'17821e3030284f91','1f6f72977ec1cf7a',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-moved:cd7cfff7c3f3fd3c','cd7cfff7c3f3fd3c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(111,'17821e3030284f91','1f6f72977ec1cf7a',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'c33aa6036019d680',110,NULL,NULL,'{"nonce": "cf7672c7", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["dd190be635ea1771"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "dd190be635ea1771"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(112,'17821e3030284f91','1f6f72977ec1cf7a',1,'reply','make that 4pm','2027-03-11 00:01:00.000000','',0,'local:reminder-moved:5f453338b68b62ec','5f453338b68b62ec',NULL,NULL,'reminder.move','{"language": "en"}');
INSERT INTO "message" VALUES(113,'17821e3030284f91','1f6f72977ec1cf7a',0,'reply','Moved: call the bank
Thu, Mar 11 at 16:00, in 7 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'2cf4868c5e11d020',112,NULL,NULL,'{"nonce": "2364e5da", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": false, "due": "2027-03-11T07:00:00Z", "alerts": 0, "day": null, "again": "", "rule": "", "again_at": null, "text": "call the bank", "words": "at 3pm", "armed": true, "priority": "P0", "deadline": false, "paused": false, "id": "dd190be635ea1771", "status": "open", "fired_at": null, "waiting": []}]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "dd190be635ea1771"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(114,'06aea99bb61d0358','3eba69af8581f4d3',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-cancelled:d0a09c3b1018abc1','d0a09c3b1018abc1',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(115,'06aea99bb61d0358','3eba69af8581f4d3',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'263e41d6c8ffa393',114,NULL,NULL,'{"nonce": "82e168c8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5ce1686b6651e296"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5ce1686b6651e296"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(116,'06aea99bb61d0358','3eba69af8581f4d3',1,'reply','cancel the bank reminder','2027-03-11 00:01:00.000000','',0,'local:reminder-cancelled:0b05f8e70aafd53a','0b05f8e70aafd53a',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(117,'06aea99bb61d0358','3eba69af8581f4d3',0,'reply','Cancelled: call the bank','2027-03-11 00:01:00.000000','',0,NULL,'4529300a5409a353',116,NULL,NULL,'{"nonce": "d1c24eb8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": false, "due": "2027-03-11T07:00:00Z", "alerts": 0, "day": null, "again": "", "rule": "", "again_at": null, "text": "call the bank", "words": "at 3pm", "armed": true, "priority": "P0", "deadline": false, "paused": false, "id": "5ce1686b6651e296", "status": "open", "fired_at": null, "waiting": []}]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(118,'f0a3d2dd2e0d35c0','6a7ccdffd09392d8',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-list:afab866946f9c398','afab866946f9c398',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(119,'f0a3d2dd2e0d35c0','6a7ccdffd09392d8',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'de1e973d04fc8ac4',118,NULL,NULL,'{"nonce": "64540cb5", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["8b5080d67279e1f5"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "8b5080d67279e1f5"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(120,'f0a3d2dd2e0d35c0','6a7ccdffd09392d8',1,'reply','/reminders','2027-03-11 00:01:00.000000','',0,'local:reminder-list:7b3f5a19488e9ac9','7b3f5a19488e9ac9',NULL,NULL,'reminder.list','{"language": "en"}');
INSERT INTO "message" VALUES(121,'f0a3d2dd2e0d35c0','6a7ccdffd09392d8',0,'reply','1 open reminder (✕ cancels):
1. call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'0a7279bc9cc433e2',120,NULL,NULL,'{"nonce": "6a1c361e", "choices": [[{"label": "✕ 1", "action": "cancel", "call": {"tool": "cancel_from_list", "args": {"page": 1, "about": "", "sort": "reminder", "id": "8b5080d67279e1f5"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(122,'185b94a9886e774b','588cd2b969d303ca',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-which:5ab5811013b72424','5ab5811013b72424',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(123,'185b94a9886e774b','588cd2b969d303ca',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'92397704a3d58f34',122,NULL,NULL,'{"nonce": "207c7455", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["3d2896f8c36132b2"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "3d2896f8c36132b2"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(124,'185b94a9886e774b','588cd2b969d303ca',1,'reply','remind me at 5pm to write to the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-which:dbade40cf08e348e','dbade40cf08e348e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(125,'185b94a9886e774b','588cd2b969d303ca',0,'reply','Reminder set: write to the bank
Thu, Mar 11 at 17:00, in 8 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'c1ece45afad67a07',124,NULL,NULL,'{"nonce": "b0107b0a", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["541af93389229cd3"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "541af93389229cd3"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(126,'185b94a9886e774b','588cd2b969d303ca',1,'reply','cancel the bank reminder','2027-03-11 00:01:00.000000','',0,'local:reminder-which:44c38de3a7d8379b','44c38de3a7d8379b',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(127,'185b94a9886e774b','588cd2b969d303ca',0,'reply','Which one?
1. call the bank · Thu, Mar 11 at 15:00
2. write to the bank · Thu, Mar 11 at 17:00','2027-03-11 00:01:00.000000','',0,NULL,'032504ba956847d8',126,NULL,NULL,'{"nonce": "ed9efdcf", "choices": [[{"label": "1", "action": "cancel", "call": {"tool": "cancel_reminder", "args": {"id": "3d2896f8c36132b2"}, "intent": null}, "keep": false}, {"label": "2", "action": "cancel", "call": {"tool": "cancel_reminder", "args": {"id": "541af93389229cd3"}, "intent": null}, "keep": false}]], "asks": {"tool": "ask_which", "args": {"tool": "cancel_reminder", "args": {}, "action": "cancel"}, "intent": null}}');
INSERT INTO "message" VALUES(128,'3b64d35fe848e69d','8764aef221444034',1,'reply','remind me to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-when:70590cf93f3cfe80','70590cf93f3cfe80',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(129,'3b64d35fe848e69d','8764aef221444034',0,'reply','Reminder set: call the bank
No time yet: pick one, or just type it.
It comes in your digest: Fri, Mar 12 at 08:00.','2027-03-11 00:01:00.000000','',0,NULL,'b8c2f2b0835435c7',128,NULL,NULL,'{"nonce": "bcfe5c67", "choices": [[{"label": "In an hour", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "9eab93ec37516bcb", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow morning", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "9eab93ec37516bcb", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "Next week", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "9eab93ec37516bcb", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["9eab93ec37516bcb"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "9eab93ec37516bcb"}, "intent": null}, "keep": true}]], "asks": {"tool": "move_reminder", "args": {"id": "9eab93ec37516bcb"}, "intent": null}}');
INSERT INTO "message" VALUES(130,'5a0e6905a4fb25ff','b720cf3aabbf8b64',1,'reply','remind me at 4pm','2027-03-11 00:01:00.000000','',0,'local:reminder-what:c240ac5872ccd5e0','c240ac5872ccd5e0',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(131,'5a0e6905a4fb25ff','b720cf3aabbf8b64',0,'reply','What should I remind you of?','2027-03-11 00:01:00.000000','',0,NULL,'4d1502de881591c1',130,NULL,NULL,'{"asks": {"tool": "set_reminder", "args": {"text": "", "when": "at 4pm", "reading": "{\"start\":\"2027-03-11T16:00:00+08:00\",\"has_time\":true,\"zone\":\"Asia/Shanghai\"}", "priority": null, "sort": "reminder", "missing": "text", "origin": 130}, "intent": null}}');
INSERT INTO "message" VALUES(132,'75ad406a5cc351da','818afbabb8bb79a4',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-all:d8a1e84f14b7cccf','d8a1e84f14b7cccf',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(133,'75ad406a5cc351da','818afbabb8bb79a4',0,'reply','Reminder set: call the bank
Thu, Mar 11 at 15:00, in 6 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'d24b97773096431e',132,NULL,NULL,'{"nonce": "b68619ca", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7411926d187b7b22"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7411926d187b7b22"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(134,'75ad406a5cc351da','818afbabb8bb79a4',1,'reply','remind me tomorrow to pay the rent','2027-03-11 00:01:00.000000','',0,'local:reminder-all:5b7b34008aa308b0','5b7b34008aa308b0',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(135,'75ad406a5cc351da','818afbabb8bb79a4',0,'reply','Reminder set: pay the rent
Fri, Mar 12, in 23 h 59 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-11 00:01:00.000000','',0,NULL,'127afe1a2997e3a0',134,NULL,NULL,'{"nonce": "4792412a", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["a679ee1111e7023b"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "a679ee1111e7023b"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(136,'75ad406a5cc351da','818afbabb8bb79a4',1,'reply','remind me tomorrow to pay the gas','2027-03-11 00:01:00.000000','',0,'local:reminder-all:fc6c9a29a92a0500','fc6c9a29a92a0500',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(137,'75ad406a5cc351da','818afbabb8bb79a4',0,'reply','Reminder set: pay the gas
Fri, Mar 12, in 23 h 59 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-11 00:01:00.000000','',0,NULL,'4839edee75fbabab',136,NULL,NULL,'{"nonce": "683a6dca", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["c1e0b7a3dc19ee46"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "c1e0b7a3dc19ee46"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(138,'75ad406a5cc351da','818afbabb8bb79a4',1,'reply','remind me tomorrow to pay the vet','2027-03-11 00:01:00.000000','',0,'local:reminder-all:0ba61b790be1d66e','0ba61b790be1d66e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(139,'75ad406a5cc351da','818afbabb8bb79a4',0,'reply','Reminder set: pay the vet
Fri, Mar 12, in 23 h 59 min
It comes in that day''s digest at 08:00, and once more in the afternoon if still open.','2027-03-11 00:01:00.000000','',0,NULL,'4d859b2a1d652e00',138,NULL,NULL,'{"nonce": "fffde708", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["b304f21c80657c7f"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "b304f21c80657c7f"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(140,'75ad406a5cc351da','818afbabb8bb79a4',1,'reply','cancel all my reminders','2027-03-11 00:01:00.000000','',0,'local:reminder-all:1f4abeefa38a3a3d','1f4abeefa38a3a3d',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(141,'75ad406a5cc351da','818afbabb8bb79a4',0,'reply','Cancelled 4 reminders:
• call the bank
• pay the rent
• pay the gas
• pay the vet','2027-03-11 00:01:00.000000','',0,NULL,'f5028bfc43e63bbe',140,NULL,NULL,'{"nonce": "7ad033d3", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": false, "due": "2027-03-11T07:00:00Z", "alerts": 0, "day": null, "again": "", "rule": "", "again_at": null, "text": "call the bank", "words": "at 3pm", "armed": true, "priority": "P0", "deadline": false, "paused": false, "id": "7411926d187b7b22", "status": "open", "fired_at": null, "waiting": []}, {"priority_named": false, "unanswered": false, "due": null, "alerts": 0, "day": "2027-03-12", "again": "", "rule": "", "again_at": null, "text": "pay the rent", "words": "tomorrow", "armed": true, "priority": "P1", "deadline": false, "paused": false, "id": "a679ee1111e7023b", "status": "open", "fired_at": null, "waiting": []}, {"priority_named": false, "unanswered": false, "due": null, "alerts": 0, "day": "2027-03-12", "again": "", "rule": "", "again_at": null, "text": "pay the gas", "words": "tomorrow", "armed": true, "priority": "P1", "deadline": false, "paused": false, "id": "c1e0b7a3dc19ee46", "status": "open", "fired_at": null, "waiting": []}, {"priority_named": false, "unanswered": false, "due": null, "alerts": 0, "day": "2027-03-12", "again": "", "rule": "", "again_at": null, "text": "pay the vet", "words": "tomorrow", "armed": true, "priority": "P1", "deadline": false, "paused": false, "id": "b304f21c80657c7f", "status": "open", "fired_at": null, "waiting": []}]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(142,'e970188cbe7efe1c','3c854263c8f99ebf',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:reminder-done:1005380423d15e9c','1005380423d15e9c',NULL,NULL,NULL,'{"language": "en", "press": "95.f24a4845.0"}');
INSERT INTO "message" VALUES(143,'e970188cbe7efe1c','3c854263c8f99ebf',0,'edit','✓ Done: call the bank','2027-03-11 00:01:00.000000','',0,NULL,'',142,95,NULL,'{"nonce": "a3da88dd", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": true, "due": "2027-03-11T00:00:00Z", "alerts": 0, "day": null, "again": "", "rule": "", "again_at": null, "text": "call the bank", "words": "tomorrow at 8am", "armed": false, "priority": "P0", "deadline": false, "paused": false, "id": "9c9baa788a143349", "status": "open", "fired_at": "2027-03-11T00:00:00Z", "waiting": [{"text": "", "project": "", "reason": "", "marked": false, "buttons": [], "due": "2027-03-11T16:00:00Z", "ref": "reminder:9c9baa788a143349", "whole_day": false, "undated": true, "held": false, "late": false, "fixed": false, "kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": ""}]}]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(144,'ce87cbae6a0d3244','6bba6295d62d4ca3',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:digest-settled:e637bde365c75f8c','e637bde365c75f8c',NULL,NULL,NULL,'{"language": "en", "press": "100.648a9fd5.6"}');
INSERT INTO "message" VALUES(145,'ce87cbae6a0d3244','6bba6295d62d4ca3',0,'edit','Thu, Mar 11

Today
1. ✓ pay the rent
2. ✓ pay the gas
3. ✓ pay the vet

Marked 3 as done.','2027-03-11 00:01:00.000000','',0,NULL,'',144,100,NULL,'{"nonce": "29785c82", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "unsettle_digest", "args": {"id": "8fdc91591dad517a", "page": 0, "refs": ["reminder:5ceee40966c78aae", "reminder:0bbd1191c06ba4b8", "reminder:5882122fa900106d"], "undos": [{"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": true, "due": null, "alerts": 0, "day": "2027-03-11", "again": "afternoon", "rule": "", "again_at": "2027-03-11T06:00:00Z", "text": "pay the rent", "words": "tomorrow", "armed": false, "priority": "P1", "deadline": false, "paused": false, "id": "5ceee40966c78aae", "status": "open", "fired_at": "2027-03-10T16:00:00Z", "waiting": [{"text": "", "project": "", "reason": "", "marked": false, "buttons": [], "due": "2027-03-11T16:00:00Z", "ref": "reminder:5ceee40966c78aae", "whole_day": false, "undated": true, "held": false, "late": false, "fixed": false, "kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": ""}]}]}, "intent": null}, {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": true, "due": null, "alerts": 0, "day": "2027-03-11", "again": "afternoon", "rule": "", "again_at": "2027-03-11T06:00:00Z", "text": "pay the gas", "words": "tomorrow", "armed": false, "priority": "P1", "deadline": false, "paused": false, "id": "0bbd1191c06ba4b8", "status": "open", "fired_at": "2027-03-10T16:00:00Z", "waiting": [{"text": "", "project": "", "reason": "", "marked": false, "buttons": [], "due": "2027-03-11T16:00:00Z", "ref": "reminder:0bbd1191c06ba4b8", "whole_day": false, "undated": true, "held": false, "late": false, "fixed": false, "kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": ""}]}]}, "intent": null}, {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "unanswered": true, "due": null, "alerts": 0, "day": "2027-03-11", "again": "afternoon", "rule": "", "again_at": "2027-03-11T06:00:00Z", "text": "pay the vet", "words": "tomorrow", "armed": false, "priority": "P1", "deadline": false, "paused": false, "id": "5882122fa900106d", "status": "open", "fired_at": "2027-03-10T16:00:00Z", "waiting": [{"text": "", "project": "", "reason": "", "marked": false, "buttons": [], "due": "2027-03-11T16:00:00Z", "ref": "reminder:5882122fa900106d", "whole_day": false, "undated": true, "held": false, "late": false, "fixed": false, "kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": ""}]}]}, "intent": null}]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(146,'ad75958fe188cbfe','cea333b00f12976f',1,'reply','/focus 2h','2027-03-11 00:01:00.000000','',0,'local:focus:fb0218d60ebacff2','fb0218d60ebacff2',NULL,NULL,'focus','{"language": "en"}');
INSERT INTO "message" VALUES(147,'ad75958fe188cbfe','cea333b00f12976f',0,'reply','Focus until 10:01. Reminders for a set time still come; the rest waits until then.','2027-03-11 00:01:00.000000','',0,NULL,'9fafafef037aa5ee',146,NULL,NULL,'{"nonce": "bc14bf22", "choices": [[{"label": "End focus", "action": "undo", "call": {"tool": "set_focus", "args": {"until": "off"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(148,'0ddb0bd842102504','7ca57dddb8455bda',1,'reply','/quiet 23:00-07:00','2027-03-11 00:01:00.000000','',0,'local:quiet:5841b5bb9e6f0380','5841b5bb9e6f0380',NULL,NULL,'quiet','{"language": "en"}');
INSERT INTO "message" VALUES(149,'0ddb0bd842102504','7ca57dddb8455bda',0,'reply','Quiet hours are 23:00–07:00. Only reminders for a set time come through; the rest waits until 07:00.','2027-03-11 00:01:00.000000','',0,NULL,'608e25d633bace54',148,NULL,NULL,'{"nonce": "274617d5", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "set_quiet_hours", "args": {"hours": "22:00-08:00"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(150,'f4bef0acefb92b17','41a252e1e0d2885f',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:list-added:cf52c7b1cc93a39b','cf52c7b1cc93a39b',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(151,'f4bef0acefb92b17','41a252e1e0d2885f',0,'reply','Added: milk, eggs, bread

Groceries (3):
1. milk
2. eggs
3. bread','2027-03-11 00:01:00.000000','',0,NULL,'005682222edf3a5a',150,NULL,NULL,'{"nonce": "bad14b1d", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [1], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [2], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [3], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [1, 2, 3]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(152,'388fed8a34926a2e','df7470c88e2d4e7b',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:list-ticked:44b052566434a406','44b052566434a406',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(153,'388fed8a34926a2e','df7470c88e2d4e7b',0,'reply','Added: milk, eggs, bread

Groceries (3):
1. milk
2. eggs
3. bread','2027-03-11 00:01:00.000000','',0,NULL,'b29780ee60246dc2',152,NULL,NULL,'{"nonce": "64e1c9ac", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [4], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [5], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [6], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [4, 5, 6]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(154,'388fed8a34926a2e','df7470c88e2d4e7b',1,'reply','got the milk','2027-03-11 00:01:00.000000','',0,'local:list-ticked:e28a03cba22bbaa2','e28a03cba22bbaa2',NULL,NULL,'list.tick','{"language": "en"}');
INSERT INTO "message" VALUES(155,'388fed8a34926a2e','df7470c88e2d4e7b',0,'reply','✓ milk

Groceries (2):
1. eggs
2. bread','2027-03-11 00:01:00.000000','',0,NULL,'4d6c6a08c12f00b0',154,NULL,NULL,'{"nonce": "19d67ff8", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [5], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [6], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "tick_items", "args": {"ids": [4], "page": 0, "done": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(156,'b99d799ca6eccd2f','f1cbf764d27599c1',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-kept:1d2d352b9dc201b4','1d2d352b9dc201b4',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(157,'b99d799ca6eccd2f','f1cbf764d27599c1',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'e8cfe75d7a97e8dc',156,NULL,NULL,'{"nonce": "f31d9550", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"a5298370cc65880c": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(158,'25854ce57a34a296','2ab8019a2db3de09',1,'reply','remember that I have a dentist appointment on Friday at 3pm','2027-03-11 00:01:00.000000','',0,'local:memory-dated:76df6233a7528e26','76df6233a7528e26',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(159,'25854ce57a34a296','2ab8019a2db3de09',0,'reply','Remembered: I have a dentist appointment on Friday at 3pm','2027-03-11 00:01:00.000000','',0,NULL,'85801ceb4f663b88',158,NULL,NULL,'{"nonce": "518ec989", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"cb802d454b4a86dd": 1}}, "intent": null}, "keep": false}, {"label": "Remind me", "action": "remind", "call": {"tool": "create_reminder", "args": {"text": "I have a dentist appointment on Friday at 3pm"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(160,'a09af5ea8aabb99d','47c806b8ce7d2047',1,'reply','护照放进蓝色抽屉了','2027-03-11 00:01:00.000000','',0,'local:memory-offered:e2fc2b912aa9b741','e2fc2b912aa9b741',NULL,NULL,NULL,'{"language": "zh"}');
INSERT INTO "message" VALUES(161,'a09af5ea8aabb99d','47c806b8ce7d2047',0,'reply','要我记住这条，还是到时提醒你？

自由对话需要聊天模型，目前还没有配置（CUECARD_MODEL）。不用模型能做的事见 /help。','2027-03-11 00:01:00.000000','',0,NULL,'38bf07955ad0a976',160,NULL,NULL,'{"nonce": "140c2a3c", "choices": [[{"label": "记住", "action": "remember", "call": {"tool": "remember", "args": {"content": "护照放进蓝色抽屉了", "outside": false, "origin": 160}, "intent": null}, "keep": false}, {"label": "提醒我", "action": "remind", "call": {"tool": "create_reminder", "args": {"text": "护照放进蓝色抽屉了"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(162,'978469d30eaafdfc','303f205355b73ce4',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-corrected:307e27a7c7f20677','307e27a7c7f20677',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(163,'978469d30eaafdfc','303f205355b73ce4',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'34c4cc40964dccfd',162,NULL,NULL,'{"nonce": "6233f1ac", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"bf4b11dc1b1a796d": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(164,'978469d30eaafdfc','303f205355b73ce4',1,'reply','actually the spare key is with Sam now','2027-03-11 00:01:00.000000','',0,'local:memory-corrected:531b2ba58ada0de8','531b2ba58ada0de8',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(165,'978469d30eaafdfc','303f205355b73ce4',0,'reply','Updated: the spare key is with Sam now
Before: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'d731305c9574330c',164,NULL,NULL,'{"nonce": "434731ba", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"71a42108c354fc00": 2}}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "71a42108c354fc00", "both": true}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(166,'06a6b358fd7bee11','4cc8e15937dcccfd',1,'reply','remember my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,'local:memory-conflict:0a3d381ef1cea39b','0a3d381ef1cea39b',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(167,'06a6b358fd7bee11','4cc8e15937dcccfd',0,'reply','Remembered: my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,NULL,'bb4e957a121b35e4',166,NULL,NULL,'{"nonce": "dc527ab2", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"1cb7bc2c1d809c6a": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(168,'06a6b358fd7bee11','4cc8e15937dcccfd',1,'reply','remember my dentist is Dr Novak','2027-03-11 00:01:00.000000','',0,'local:memory-conflict:4fbcb69851d8e3cb','4fbcb69851d8e3cb',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(169,'06a6b358fd7bee11','4cc8e15937dcccfd',0,'reply','Remembered: my dentist is Dr Novak

Does it replace this, or add to it?
• my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,NULL,'ceee9910b7a81e16',168,NULL,NULL,'{"nonce": "1718cf25", "choices": [[{"label": "Replace", "action": "replace", "call": {"tool": "replace_memory", "args": {"id": "0c16bf54e60ca082", "old": "1cb7bc2c1d809c6a"}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "0c16bf54e60ca082", "both": true}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"0c16bf54e60ca082": 2}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(170,'2fc8d682b6e20162','92bc6942d19527f9',1,'reply','remember: the wifi password is swordfish1!','2027-03-11 00:01:00.000000','',0,'local:memory-secret:f95ebffef4635a92','f95ebffef4635a92',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(171,'2fc8d682b6e20162','92bc6942d19527f9',0,'reply','That looks like a password or a key, so I haven''t kept it yet. Memories are stored unencrypted and can be sent to the chat model. A password manager is safer.','2027-03-11 00:01:00.000000','',0,NULL,'086ec922f4ece4e8',170,NULL,NULL,'{"nonce": "17348129", "choices": [[{"label": "Keep anyway", "action": "confirm", "call": {"tool": "remember", "args": {"content": "the wifi password is swordfish1!", "author": "", "link": "", "outside": false, "replaces": "", "origin": 170, "warned": true}, "intent": null}, "keep": false}, {"label": "Don''t keep", "action": "reject", "call": {"tool": "drop_secret", "args": {"content": "the wifi password is swordfish1!", "origin": 170}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(172,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box b is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:81605a97c22c7fed','81605a97c22c7fed',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(173,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box b is full','2027-03-11 00:01:00.000000','',0,NULL,'2fe5317776059f2b',172,NULL,NULL,'{"nonce": "9572b865", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7ab335a2d2e1b9c0": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(174,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box c is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:6d16f4df34c1ee63','6d16f4df34c1ee63',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(175,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box c is full','2027-03-11 00:01:00.000000','',0,NULL,'5887c5ede11b1c7d',174,NULL,NULL,'{"nonce": "8d14e133", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"f8cb5b6cdd936a7c": 2}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(176,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box d is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:bd3b6285ef41e7bf','bd3b6285ef41e7bf',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(177,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box d is full','2027-03-11 00:01:00.000000','',0,NULL,'333323a4851dcd4d',176,NULL,NULL,'{"nonce": "e73331fc", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"d9a87ff94ed46622": 3}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(178,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box e is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:49318009b8477778','49318009b8477778',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(179,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box e is full','2027-03-11 00:01:00.000000','',0,NULL,'ac76e71dfe0274c4',178,NULL,NULL,'{"nonce": "161e2a44", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7179e0847c99acee": 4}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(180,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box f is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:a32035fc9d429bfd','a32035fc9d429bfd',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(181,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box f is full','2027-03-11 00:01:00.000000','',0,NULL,'e9700db78d650a35',180,NULL,NULL,'{"nonce": "96c3e91a", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"e0061472833b5834": 5}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(182,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box g is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:d27df936aa444602','d27df936aa444602',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(183,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box g is full','2027-03-11 00:01:00.000000','',0,NULL,'10922cb8674f9b61',182,NULL,NULL,'{"nonce": "3943dc5c", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"3d0fc01849dd8bb0": 6}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(184,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box h is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:00605aad99a966a3','00605aad99a966a3',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(185,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box h is full','2027-03-11 00:01:00.000000','',0,NULL,'56410cf6860e0d92',184,NULL,NULL,'{"nonce": "14f9eda4", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"c45b902fdafec145": 7}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(186,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box j is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:eeb4cfc351a0d499','eeb4cfc351a0d499',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(187,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box j is full','2027-03-11 00:01:00.000000','',0,NULL,'031979c96c6dddca',186,NULL,NULL,'{"nonce": "8d5409ce", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"0fae69483f21bd44": 8}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(188,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box k is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:d182e9cb2f5c04d5','d182e9cb2f5c04d5',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(189,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box k is full','2027-03-11 00:01:00.000000','',0,NULL,'bd13d3081346c960',188,NULL,NULL,'{"nonce": "5c96ba4b", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"d5429ef1bfda8a47": 9}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(190,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box l is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:a26c483440196e16','a26c483440196e16',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(191,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box l is full','2027-03-11 00:01:00.000000','',0,NULL,'c0bdabd7835d158c',190,NULL,NULL,'{"nonce": "e6c38142", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"41d4b706b2a61e65": 10}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(192,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box m is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:b8d98a8aa13171ae','b8d98a8aa13171ae',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(193,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box m is full','2027-03-11 00:01:00.000000','',0,NULL,'0ddc7816331746f1',192,NULL,NULL,'{"nonce": "fb4ce642", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"03a6a1c6e0b77bc7": 11}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(194,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','remember that box n is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:b61f5e9f2e78acfb','b61f5e9f2e78acfb',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(195,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','Remembered: box n is full','2027-03-11 00:01:00.000000','',0,NULL,'d7e3beac8f79c63d',194,NULL,NULL,'{"nonce": "0b0d4d50", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"c904c321bc652b90": 12}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(196,'4859766fc0543d12','e5c40dfa2297c2da',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-list:510e98206132c7e8','510e98206132c7e8',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(197,'4859766fc0543d12','e5c40dfa2297c2da',0,'reply','I remember 12 things, newest first:
1. box n is full (Thu, Mar 11)
2. box m is full (Thu, Mar 11)
3. box l is full (Thu, Mar 11)
4. box k is full (Thu, Mar 11)
5. box j is full (Thu, Mar 11)
6. box h is full (Thu, Mar 11)
7. box g is full (Thu, Mar 11)
8. box f is full (Thu, Mar 11)
9. box e is full (Thu, Mar 11)
10. box d is full (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'411be01753037303',196,NULL,NULL,'{"nonce": "44c1a51c", "choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "c904c321bc652b90"}, "intent": null}, "keep": true}, {"label": "2", "action": "open", "call": {"tool": "show_memory", "args": {"id": "03a6a1c6e0b77bc7"}, "intent": null}, "keep": true}, {"label": "3", "action": "open", "call": {"tool": "show_memory", "args": {"id": "41d4b706b2a61e65"}, "intent": null}, "keep": true}, {"label": "4", "action": "open", "call": {"tool": "show_memory", "args": {"id": "d5429ef1bfda8a47"}, "intent": null}, "keep": true}, {"label": "5", "action": "open", "call": {"tool": "show_memory", "args": {"id": "0fae69483f21bd44"}, "intent": null}, "keep": true}], [{"label": "6", "action": "open", "call": {"tool": "show_memory", "args": {"id": "c45b902fdafec145"}, "intent": null}, "keep": true}, {"label": "7", "action": "open", "call": {"tool": "show_memory", "args": {"id": "3d0fc01849dd8bb0"}, "intent": null}, "keep": true}, {"label": "8", "action": "open", "call": {"tool": "show_memory", "args": {"id": "e0061472833b5834"}, "intent": null}, "keep": true}, {"label": "9", "action": "open", "call": {"tool": "show_memory", "args": {"id": "7179e0847c99acee"}, "intent": null}, "keep": true}, {"label": "10", "action": "open", "call": {"tool": "show_memory", "args": {"id": "d9a87ff94ed46622"}, "intent": null}, "keep": true}], [{"label": "More ›", "action": "next", "call": {"tool": "list_memories", "args": {"page": 2, "only": null, "during": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(198,'afb6eaf03382733a','8d749e0e5911b6d0',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-shown:12a0f3f282f15ca2','12a0f3f282f15ca2',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(199,'afb6eaf03382733a','8d749e0e5911b6d0',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'6d0cbeb110d48c60',198,NULL,NULL,'{"nonce": "58183498", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"142b88c3b19358d9": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(200,'afb6eaf03382733a','8d749e0e5911b6d0',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-shown:7ae357c0759f2fa9','7ae357c0759f2fa9',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(201,'afb6eaf03382733a','8d749e0e5911b6d0',0,'reply','I remember one thing:
1. the spare key is with Priya (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'f7aad8ca2c6e039a',200,NULL,NULL,'{"nonce": "77382ba5", "choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "142b88c3b19358d9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(202,'afb6eaf03382733a','8d749e0e5911b6d0',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-shown:b64b5c39eb1714f0','b64b5c39eb1714f0',NULL,NULL,NULL,'{"language": "en", "press": "201.77382ba5.0"}');
INSERT INTO "message" VALUES(203,'afb6eaf03382733a','8d749e0e5911b6d0',0,'reply','the spare key is with Priya
Fact, Thu, Mar 11','2027-03-11 00:01:00.000000','',0,NULL,'8389d5f5918c4453',202,NULL,NULL,'{"nonce": "73aed0b4", "choices": [[{"label": "Edit", "action": "edit", "call": {"tool": "ask_for_edit", "args": {"id": "142b88c3b19358d9"}, "intent": null}, "keep": false}, {"label": "Don''t use", "action": "retire", "call": {"tool": "retire_memory", "args": {"id": "142b88c3b19358d9"}, "intent": null}, "keep": false}, {"label": "Forget", "action": "forget", "call": {"tool": "erase_memories", "args": {"ids": ["142b88c3b19358d9"], "messages": []}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(204,'7362a8c2d4e9f871','8cf83bab6a216137',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-edit:c7f25b0a627df0d3','c7f25b0a627df0d3',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(205,'7362a8c2d4e9f871','8cf83bab6a216137',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'3ad1dd5cca995768',204,NULL,NULL,'{"nonce": "87880359", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"e11d85f018f63fe9": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(206,'7362a8c2d4e9f871','8cf83bab6a216137',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-edit:4236deded0388fa8','4236deded0388fa8',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(207,'7362a8c2d4e9f871','8cf83bab6a216137',0,'reply','I remember one thing:
1. the spare key is with Priya (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'0cc65dec705e1fd0',206,NULL,NULL,'{"nonce": "c309bfc2", "choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "e11d85f018f63fe9"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(208,'7362a8c2d4e9f871','8cf83bab6a216137',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-edit:513e56e792f8ba05','513e56e792f8ba05',NULL,NULL,NULL,'{"language": "en", "press": "207.c309bfc2.0"}');
INSERT INTO "message" VALUES(209,'7362a8c2d4e9f871','8cf83bab6a216137',0,'reply','the spare key is with Priya
Fact, Thu, Mar 11','2027-03-11 00:01:00.000000','',0,NULL,'dc2d848051077560',208,NULL,NULL,'{"nonce": "b7054ded", "choices": [[{"label": "Edit", "action": "edit", "call": {"tool": "ask_for_edit", "args": {"id": "e11d85f018f63fe9"}, "intent": null}, "keep": false}, {"label": "Don''t use", "action": "retire", "call": {"tool": "retire_memory", "args": {"id": "e11d85f018f63fe9"}, "intent": null}, "keep": false}, {"label": "Forget", "action": "forget", "call": {"tool": "erase_memories", "args": {"ids": ["e11d85f018f63fe9"], "messages": []}, "intent": null}, "keep": true}]], "spent": {"0": 210}}');
INSERT INTO "message" VALUES(210,'7362a8c2d4e9f871','8cf83bab6a216137',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-edit:15cc464c41b21698','15cc464c41b21698',NULL,NULL,NULL,'{"language": "en", "press": "209.b7054ded.0"}');
INSERT INTO "message" VALUES(211,'7362a8c2d4e9f871','8cf83bab6a216137',0,'edit','Send the new wording for:
the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'',210,209,NULL,'{"asks": {"tool": "remember", "args": {"replaces": "e11d85f018f63fe9"}, "intent": null}}');
INSERT INTO "message" VALUES(212,'37870ed41a4cfa5f','833a3d0f56f199bd',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-forget:b83abe62fd6f0348','b83abe62fd6f0348',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(213,'37870ed41a4cfa5f','833a3d0f56f199bd',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'a1a38551a5c1b1de',212,NULL,NULL,'{"nonce": "e7cc4dc8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"6710387fa958f003": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(214,'37870ed41a4cfa5f','833a3d0f56f199bd',1,'reply','/forget spare key','2027-03-11 00:01:00.000000','',0,'local:memory-forget:a3e55baa6ed631eb','a3e55baa6ed631eb',NULL,NULL,'memory.forget','{"language": "en"}');
INSERT INTO "message" VALUES(215,'37870ed41a4cfa5f','833a3d0f56f199bd',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 00:01:00.000000','',0,NULL,'016a005a8beaf74a',214,NULL,NULL,'{"nonce": "8b756ea1", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "7a20502152489033", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "7a20502152489033", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(216,'e70ffcad295d26c4','972222136a2064d4',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-new:3b4fcd370f27454d','3b4fcd370f27454d',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(217,'e70ffcad295d26c4','972222136a2064d4',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'aeb9408fa5773d05',216,NULL,NULL,'{"nonce": "1a394df1", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(218,'a5ee7508b40fcbdf','251b1c0e86e3ac25',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-list:e19279525e7f1593','e19279525e7f1593',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(219,'a5ee7508b40fcbdf','251b1c0e86e3ac25',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'5bd185b2698c1fd7',218,NULL,NULL,'{"nonce": "04c7236e", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(220,'a5ee7508b40fcbdf','251b1c0e86e3ac25',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-list:16aefb5cd60bd3fb','16aefb5cd60bd3fb',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(221,'a5ee7508b40fcbdf','251b1c0e86e3ac25',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'df1961450412e030',220,NULL,NULL,'{"nonce": "ba9fd122", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(222,'a5ee7508b40fcbdf','251b1c0e86e3ac25',1,'reply','/project','2027-03-11 00:01:00.000000','Work',0,'local:project-list:3713f728c26db18c','3713f728c26db18c',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(223,'a5ee7508b40fcbdf','251b1c0e86e3ac25',0,'reply','You are in Work.
Projects: Garden, Work','2027-03-11 00:01:00.000000','Work',0,NULL,'53bbb34583d5dc45',222,NULL,NULL,'{"nonce": "e64b96c4", "choices": [[{"label": "Garden", "action": "project", "call": {"tool": "switch_project", "args": {"name": "Garden"}, "intent": "project"}, "keep": false}, {"label": "No project", "action": "project", "call": {"tool": "switch_project", "args": {"name": ""}, "intent": "project"}, "keep": false}]]}');
INSERT INTO "message" VALUES(224,'3c0341282db93cbd','c2a3f8561a075e10',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-kept:dd5ddef1fef2e974','dd5ddef1fef2e974',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(225,'3c0341282db93cbd','c2a3f8561a075e10',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'48b0272fbbd93a4b',224,NULL,NULL,'{"nonce": "996a9633", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(226,'3c0341282db93cbd','c2a3f8561a075e10',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Garden',0,'local:project-kept:ef9161212b9f7dfc','ef9161212b9f7dfc',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(227,'3c0341282db93cbd','c2a3f8561a075e10',0,'reply','Remembered: the spare key is with Priya
Project: Garden','2027-03-11 00:01:00.000000','Garden',0,NULL,'ded89d5a55a37675',226,NULL,NULL,'{"nonce": "84ddca33", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"eb56ba256b41d348": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:eb56ba256b41d348", "project": "Garden"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(228,'4d595bcc8202d817','dc0490f4169e7ea4',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-move:46c2779e84a001d6','46c2779e84a001d6',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(229,'4d595bcc8202d817','dc0490f4169e7ea4',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'439f6d0bb5dff3ab',228,NULL,NULL,'{"nonce": "5ae984ac", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(230,'4d595bcc8202d817','dc0490f4169e7ea4',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-move:150b78c7d997d6ad','150b78c7d997d6ad',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(231,'4d595bcc8202d817','dc0490f4169e7ea4',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'210afb6e03aa13d4',230,NULL,NULL,'{"nonce": "11769655", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(232,'4d595bcc8202d817','dc0490f4169e7ea4',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Work',0,'local:project-move:4625644133e3941c','4625644133e3941c',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(233,'4d595bcc8202d817','dc0490f4169e7ea4',0,'reply','Remembered: the spare key is with Priya
Project: Work','2027-03-11 00:01:00.000000','Work',0,NULL,'f9abac9a8b2dc112',232,NULL,NULL,'{"nonce": "c98f2ea3", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"aa8ce5be252b7b57": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:aa8ce5be252b7b57", "project": "Work"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(234,'4d595bcc8202d817','dc0490f4169e7ea4',1,'reply','','2027-03-11 00:01:00.000000','Work',0,'local:project-move:cbc3e80d1dbcba2e','cbc3e80d1dbcba2e',NULL,NULL,NULL,'{"language": "en", "press": "233.c98f2ea3.1"}');
INSERT INTO "message" VALUES(235,'4d595bcc8202d817','dc0490f4169e7ea4',0,'reply','Move it to which project?','2027-03-11 00:01:00.000000','Work',0,NULL,'24f9612214faaa6a',234,NULL,NULL,'{"nonce": "3b0109f0", "choices": [[{"label": "Garden", "action": "move_to", "call": {"tool": "move_to_project", "args": {"ref": "memory:aa8ce5be252b7b57", "project": "Garden"}, "intent": null}, "keep": false}, {"label": "No project", "action": "move_to", "call": {"tool": "move_to_project", "args": {"ref": "memory:aa8ce5be252b7b57", "project": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(236,'9f7e62a93a8738cf','ee16077de5cc1a69',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-others:bd4816197c0283b8','bd4816197c0283b8',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(237,'9f7e62a93a8738cf','ee16077de5cc1a69',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'03d72f3da77ead96',236,NULL,NULL,'{"nonce": "f57ae2f8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(238,'9f7e62a93a8738cf','ee16077de5cc1a69',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Garden',0,'local:project-others:dcb0047b808d9295','dcb0047b808d9295',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(239,'9f7e62a93a8738cf','ee16077de5cc1a69',0,'reply','Remembered: the spare key is with Priya
Project: Garden','2027-03-11 00:01:00.000000','Garden',0,NULL,'bc93c189828310dd',238,NULL,NULL,'{"nonce": "d603a19d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"49778f41caae54a5": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:49778f41caae54a5", "project": "Garden"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(240,'9f7e62a93a8738cf','ee16077de5cc1a69',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-others:38d34d8f47630e9e','38d34d8f47630e9e',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(241,'9f7e62a93a8738cf','ee16077de5cc1a69',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'a69679ba28f3b91f',240,NULL,NULL,'{"nonce": "7feb85e7", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(242,'9f7e62a93a8738cf','ee16077de5cc1a69',1,'reply','what did I say about the spare key?','2027-03-11 00:01:00.000000','Work',0,'local:project-others:7e0a31aff9c1ff17','7e0a31aff9c1ff17',NULL,NULL,'memory.recall','{"language": "en", "recalled": []}');
INSERT INTO "message" VALUES(243,'9f7e62a93a8738cf','ee16077de5cc1a69',0,'reply','I found nothing about that in Work, or in what is shared.','2027-03-11 00:01:00.000000','Work',0,NULL,'7c1391e0a3fa7c41',242,NULL,NULL,'{"nonce": "cebd13a1", "choices": [[{"label": "Look in other projects", "action": "search_all", "call": {"tool": "recall", "args": {"query": "the spare key", "everywhere": true}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(244,'2c789571a723c050','e4d7cba037a6adc5',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-saved:f0fcc4b1f64c249a','f0fcc4b1f64c249a',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(245,'2c789571a723c050','e4d7cba037a6adc5',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'919f6d1ce2a9aa0a',244,NULL,NULL,'{"nonce": "da987a50", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 244}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(246,'2154f853b5b9bef3','270968d9ace03a6d',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-found:b1b31237db3003a7','b1b31237db3003a7',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(247,'2154f853b5b9bef3','270968d9ace03a6d',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'f1c1b1aaec1769a7',246,NULL,NULL,'{"nonce": "b45bda5f", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 246}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(248,'2154f853b5b9bef3','270968d9ace03a6d',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-found:e77ca0f4b4ebfe1f','e77ca0f4b4ebfe1f',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(249,'2154f853b5b9bef3','270968d9ace03a6d',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'1a18268135456278',248,NULL,NULL,'{"nonce": "ab24a3db", "choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:9fd24a91b3c90cdc", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(250,'a5d490b4190f1cce','324e32e97a352cf6',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-dates:ee512001ecc5d222','ee512001ecc5d222',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(251,'a5d490b4190f1cce','324e32e97a352cf6',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'99004cea21def87d',250,NULL,NULL,'{"nonce": "bb0e89f8", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 250}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(252,'a5d490b4190f1cce','324e32e97a352cf6',1,'reply','/find irises yesterday','2027-03-11 00:01:00.000000','',0,'local:source-dates:774f341275af150d','774f341275af150d',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(253,'a5d490b4190f1cce','324e32e97a352cf6',0,'reply','I found nothing like that from that time (yesterday).','2027-03-11 00:01:00.000000','',0,NULL,'726379433685b4e8',252,NULL,NULL,'{"nonce": "5b96c3ef", "choices": [[{"label": "Search all dates", "action": "any_time", "call": {"tool": "find", "args": {"query": "irises yesterday", "any_time": true}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(254,'db0e04b9a1cd25e6','e15271d17a16e68b',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-opened:32e210b1b890020c','32e210b1b890020c',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(255,'db0e04b9a1cd25e6','e15271d17a16e68b',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'fcedf926ccfdb193',254,NULL,NULL,'{"nonce": "2947a601", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 254}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(256,'db0e04b9a1cd25e6','e15271d17a16e68b',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-opened:9a41e59b93296b97','9a41e59b93296b97',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(257,'db0e04b9a1cd25e6','e15271d17a16e68b',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'a164b3d2e13486fb',256,NULL,NULL,'{"nonce": "9f980052", "choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:5aa7481458c68cb7", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(258,'db0e04b9a1cd25e6','e15271d17a16e68b',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-opened:1b34fe9b8585574a','1b34fe9b8585574a',NULL,NULL,NULL,'{"language": "en", "press": "257.9f980052.0"}');
INSERT INTO "message" VALUES(259,'db0e04b9a1cd25e6','e15271d17a16e68b',0,'reply','Your note · Thu, Mar 11

The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'ec4f9195d861352d',258,NULL,NULL,'{"nonce": "015a9b74", "choices": [[{"label": "Delete", "action": "delete", "call": {"tool": "delete_sources", "args": {"ids": ["5aa7481458c68cb7"]}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(260,'dac40b3e3c88dd86','6c29a5030e4c7d09',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-delete:b07654d6b89302e1','b07654d6b89302e1',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(261,'dac40b3e3c88dd86','6c29a5030e4c7d09',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'44ebf43c80406db0',260,NULL,NULL,'{"nonce": "1deb6d85", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 260}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(262,'dac40b3e3c88dd86','6c29a5030e4c7d09',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-delete:09f395cffa19e418','09f395cffa19e418',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(263,'dac40b3e3c88dd86','6c29a5030e4c7d09',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'df5f2f2eff228624',262,NULL,NULL,'{"nonce": "0f95199f", "choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:6472b7ded55560dc", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(264,'dac40b3e3c88dd86','6c29a5030e4c7d09',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-delete:7aa0883a2dc93409','7aa0883a2dc93409',NULL,NULL,NULL,'{"language": "en", "press": "263.0f95199f.0"}');
INSERT INTO "message" VALUES(265,'dac40b3e3c88dd86','6c29a5030e4c7d09',0,'reply','Your note · Thu, Mar 11

The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'136df563d9cc8018',264,NULL,NULL,'{"nonce": "a65e221d", "choices": [[{"label": "Delete", "action": "delete", "call": {"tool": "delete_sources", "args": {"ids": ["6472b7ded55560dc"]}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(266,'dac40b3e3c88dd86','6c29a5030e4c7d09',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-delete:16641ce88d0c3758','16641ce88d0c3758',NULL,NULL,NULL,'{"language": "en", "press": "265.a65e221d.0"}');
INSERT INTO "message" VALUES(267,'dac40b3e3c88dd86','6c29a5030e4c7d09',0,'reply','Delete this source and all its versions?

• The north bed floods in spring, so plant irises there. · Thu, Mar 11

The original file and your memories stay.','2027-03-11 00:01:00.000000','',1,NULL,'aaa0c21c103a7292',266,NULL,NULL,'{"nonce": "208e5190", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "068595b4fab67f03", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "068595b4fab67f03", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(268,'b76a8a39d7b8cda6','1353a93ffc9d50fc',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft:70f710ff860e5923','70f710ff860e5923',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(269,'b76a8a39d7b8cda6','1353a93ffc9d50fc',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'069dbbb516e4170d',268,NULL,NULL,'{"nonce": "0fb3da97", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 268}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(270,'b76a8a39d7b8cda6','1353a93ffc9d50fc',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft:f3068dc49793b4b6','f3068dc49793b4b6',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(271,'b76a8a39d7b8cda6','1353a93ffc9d50fc',0,'reply','Draft: irises

① Checked material
[1] Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Not saved yet. Confirm to save it, or tell me what to change: “shorter”, “drop the second source”, “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'cbbde3af3fa711d7',270,NULL,NULL,'{"nonce": "a3ea6a11", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "e95c166d98727cdf", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "e95c166d98727cdf", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:d572c4d0b54ac781", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(272,'d7568668c2bf1cd4','3776b8f691337304',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft-saved:e692ffbdd7986ca9','e692ffbdd7986ca9',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(273,'d7568668c2bf1cd4','3776b8f691337304',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'152278749d0475a4',272,NULL,NULL,'{"nonce": "2c1769c6", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 272}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(274,'d7568668c2bf1cd4','3776b8f691337304',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft-saved:ffe3efaf8801ac75','ffe3efaf8801ac75',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(275,'d7568668c2bf1cd4','3776b8f691337304',0,'reply','Draft: irises

① Checked material
[1] Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Not saved yet. Confirm to save it, or tell me what to change: “shorter”, “drop the second source”, “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'11f9fc8586244a61',274,NULL,NULL,'{"nonce": "d035b1cd", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "101fb6ba7f4059fb", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "101fb6ba7f4059fb", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:ca7893f4965afa90", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(276,'d7568668c2bf1cd4','3776b8f691337304',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:draft-saved:07cb9f4bf27d315f','07cb9f4bf27d315f',NULL,NULL,NULL,'{"language": "en", "press": "275.d035b1cd.0"}');
INSERT INTO "message" VALUES(277,'d7568668c2bf1cd4','3776b8f691337304',0,'edit','Draft: irises

① Checked material
[1] Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Saved. Nothing was sent to anyone.','2027-03-11 00:01:00.000000','',1,NULL,'',276,275,NULL,'{"nonce": "995895e4", "choices": [[{"label": "Markdown", "action": "markdown", "call": {"tool": "fetch_draft", "args": {"id": "70af8534ac1582f0", "to": "md"}, "intent": null}, "keep": true}, {"label": "DOCX", "action": "docx", "call": {"tool": "fetch_draft", "args": {"id": "70af8534ac1582f0", "to": "docx"}, "intent": null}, "keep": true}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:ca7893f4965afa90", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(278,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft-list:80fb1ba3539e997a','80fb1ba3539e997a',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(279,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'d3d1c6cc5a6656c1',278,NULL,NULL,'{"nonce": "f5198b97", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 278}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(280,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft-list:5b5f62e1a215a4af','5b5f62e1a215a4af',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(281,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',0,'reply','Draft: irises

① Checked material
[1] Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Not saved yet. Confirm to save it, or tell me what to change: “shorter”, “drop the second source”, “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'92b5e37624764590',280,NULL,NULL,'{"nonce": "777d8495", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "387ba4d12f1af68c", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "387ba4d12f1af68c", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:0c77f46f4843da59", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(282,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:draft-list:466e2400eaebdfb8','466e2400eaebdfb8',NULL,NULL,NULL,'{"language": "en", "press": "281.777d8495.0"}');
INSERT INTO "message" VALUES(283,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',0,'edit','Draft: irises

① Checked material
[1] Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”

② Analysis
There is no analysis, since no model is set up.

③ Missing, or for you to decide
• It all rests on one source.
• What point do you want to make?

Saved. Nothing was sent to anyone.','2027-03-11 00:01:00.000000','',1,NULL,'',282,281,NULL,'{"nonce": "b5f167a6", "choices": [[{"label": "Markdown", "action": "markdown", "call": {"tool": "fetch_draft", "args": {"id": "b6bd92eb343cc216", "to": "md"}, "intent": null}, "keep": true}, {"label": "DOCX", "action": "docx", "call": {"tool": "fetch_draft", "args": {"id": "b6bd92eb343cc216", "to": "docx"}, "intent": null}, "keep": true}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:0c77f46f4843da59", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(284,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',1,'reply','/drafts','2027-03-11 00:01:00.000000','',0,'local:draft-list:9fc467cfda927700','9fc467cfda927700',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(285,'5fb8b3a5b5b44100','8c9c1aa79fd515e3',0,'reply','There is no /drafts. Did you mean /draft?','2027-03-11 00:01:00.000000','',0,NULL,'52f016e2dee6c97a',284,NULL,NULL,'{}');
INSERT INTO "message" VALUES(286,'7dc8bd7ffd183285','401f3357ef29ae1a',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-added:41788f567d81d86d','41788f567d81d86d',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(287,'7dc8bd7ffd183285','401f3357ef29ae1a',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'a91f935ddf61d7cc',286,NULL,NULL,'{"nonce": "7ff43cf0", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "f65089273bb4de4a5dd83b3d3f1ef074@cuecard", "after": "4eee7331d3ae09d5", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(288,'0ac763b890b29231','d88aebf23d5ffb61',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-moved:1b17c974c8e4b446','1b17c974c8e4b446',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(289,'0ac763b890b29231','d88aebf23d5ffb61',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'7751d1439d7aad9c',288,NULL,NULL,'{"nonce": "1d400778", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "c3415ac2aa1e76218902e3a9a9bcb088@cuecard", "after": "cad3f322a075b30c", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(290,'0ac763b890b29231','d88aebf23d5ffb61',1,'reply','move lunch with Sam to 2pm','2027-03-11 00:01:00.000000','',0,'local:event-moved:4d2958b52e255a7a','4d2958b52e255a7a',NULL,NULL,'event.move','{"language": "en"}');
INSERT INTO "message" VALUES(291,'0ac763b890b29231','d88aebf23d5ffb61',0,'reply','Moved in your built-in calendar: lunch with Sam
Now Fri, Mar 12, 14:00–15:00
Was Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'55d3f37cedd44967',290,NULL,NULL,'{"nonce": "d8cf19e7", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "c3415ac2aa1e76218902e3a9a9bcb088@cuecard", "after": "6c23b005d812c2b0", "ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Cuecard//EN\r\nBEGIN:VEVENT\r\nSUMMARY:lunch with Sam\r\nDTSTART;TZID=Asia/Shanghai:20270312T120000\r\nDTEND;TZID=Asia/Shanghai:20270312T130000\r\nDTSTAMP:20270311T000100Z\r\nUID:c3415ac2aa1e76218902e3a9a9bcb088@cuecard\r\nSEQUENCE:0\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(292,'488ced27e483fd7b','6f0733b6b63e66a8',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-cancelled:f95cf1eddc6f6bec','f95cf1eddc6f6bec',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(293,'488ced27e483fd7b','6f0733b6b63e66a8',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'cacac082921cba83',292,NULL,NULL,'{"nonce": "35c49ad4", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "f35f6894a144f50432a29d8768345db5@cuecard", "after": "751fe50aa138b160", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(294,'488ced27e483fd7b','6f0733b6b63e66a8',1,'reply','cancel lunch with Sam','2027-03-11 00:01:00.000000','',0,'local:event-cancelled:ab6069aa17f2751e','ab6069aa17f2751e',NULL,NULL,'event.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(295,'488ced27e483fd7b','6f0733b6b63e66a8',0,'reply','Cancelled in your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'91a3f46ee1612b6e',294,NULL,NULL,'{"nonce": "151b6c7e", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "f35f6894a144f50432a29d8768345db5@cuecard", "after": "", "ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Cuecard//EN\r\nBEGIN:VEVENT\r\nSUMMARY:lunch with Sam\r\nDTSTART;TZID=Asia/Shanghai:20270312T120000\r\nDTEND;TZID=Asia/Shanghai:20270312T130000\r\nDTSTAMP:20270311T000100Z\r\nUID:f35f6894a144f50432a29d8768345db5@cuecard\r\nSEQUENCE:0\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", "marked": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(296,'b302df81acaeec12','3c0e5110ff8005f6',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-which:63dc1fe022068306','63dc1fe022068306',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(297,'b302df81acaeec12','3c0e5110ff8005f6',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'2f1de6cc702c67aa',296,NULL,NULL,'{"nonce": "594d92bc", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "19c3a88ef56eb514b0f7c970ff6c55d5@cuecard", "after": "960d3badaf621ca1", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(298,'b302df81acaeec12','3c0e5110ff8005f6',1,'reply','add lunch with Bo to my calendar Saturday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-which:27d67311a4514030','27d67311a4514030',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(299,'b302df81acaeec12','3c0e5110ff8005f6',0,'reply','Added to your built-in calendar: lunch with Bo
Sat, Mar 13, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'9dda09df49ded956',298,NULL,NULL,'{"nonce": "4b42d872", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "b77af1da77eac2fbb6dadd4baedaaa51@cuecard", "after": "1ea6d5d7322cfdf0", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Bo.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(300,'b302df81acaeec12','3c0e5110ff8005f6',1,'reply','cancel the lunch','2027-03-11 00:01:00.000000','',0,'local:event-which:4ba23914e213205c','4ba23914e213205c',NULL,NULL,'event.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(301,'b302df81acaeec12','3c0e5110ff8005f6',0,'reply','Which one?
1. lunch with Sam · Fri, Mar 12, 12:00–13:00
2. lunch with Bo · Sat, Mar 13, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'ad1ce95a151a8b41',300,NULL,NULL,'{"nonce": "d8bddccc", "choices": [[{"label": "1", "action": "choose", "call": {"tool": "cancel_event", "args": {"event": "6770ee598a8d96cd-1804824000", "whole_series": false}, "intent": null}, "keep": false}, {"label": "2", "action": "choose", "call": {"tool": "cancel_event", "args": {"event": "df39e5053210c53c-1804910400", "whole_series": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(302,'b2fb7c712c774ddd','a88a9556d5b59d51',1,'reply','add lunch with Sam to my calendar','2027-03-11 00:01:00.000000','',0,'local:event-when:18216bff5c1cce59','18216bff5c1cce59',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(303,'b2fb7c712c774ddd','a88a9556d5b59d51',0,'reply','When is “lunch with Sam”?','2027-03-11 00:01:00.000000','',0,NULL,'0794d49a57ec2795',302,NULL,NULL,'{"asks": {"tool": "create_event", "args": {"title": "lunch with Sam"}, "intent": null}}');
INSERT INTO "message" VALUES(304,'9eb7eed0bb96d46d','6d6b27c40b8f4052',1,'reply','tell me 10 minutes before each meeting','2027-03-11 00:01:00.000000','',0,'local:watch-set:33bef5dfd1e766e8','33bef5dfd1e766e8',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(305,'9eb7eed0bb96d46d','6d6b27c40b8f4052',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-11 00:01:00.000000','',0,NULL,'6c6b3c7b81f0ab22',304,NULL,NULL,'{"nonce": "53eaf33d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "ce23470517b13785"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(306,'a7512c87c4748bb4','1ce81e36c05be212',1,'reply','tell me 10 minutes before each meeting','2027-03-11 00:01:00.000000','',0,'local:watch-list:f297558134fab540','f297558134fab540',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(307,'a7512c87c4748bb4','1ce81e36c05be212',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-11 00:01:00.000000','',0,NULL,'2edccb9c71e40728',306,NULL,NULL,'{"nonce": "27eef945", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "a1b193bf4648ca62"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(308,'a7512c87c4748bb4','1ce81e36c05be212',1,'reply','/watch','2027-03-11 00:01:00.000000','',0,'local:watch-list:0617f60eaf0715ed','0617f60eaf0715ed',NULL,NULL,'watch.list','{"language": "en"}');
INSERT INTO "message" VALUES(309,'a7512c87c4748bb4','1ce81e36c05be212',0,'reply','Your watches:
1. events, 10 min before','2027-03-11 00:01:00.000000','',0,NULL,'6a228de7f0168bbf',308,NULL,NULL,'{"nonce": "fbfc9390", "choices": [[{"label": "✕ 1", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "a1b193bf4648ca62"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(310,'1a1e701b8c425b7c','511d27baf1743930',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:watch-muted:dcfb18ca68401b38','dcfb18ca68401b38',NULL,NULL,NULL,'{"language": "en", "press": "98.d8469b60.1"}');
INSERT INTO "message" VALUES(311,'1a1e701b8c425b7c','511d27baf1743930',0,'reply','Event alerts now come only in your digest. I''ll tell you in a week how that went.','2027-03-11 00:01:00.000000','',0,NULL,'ca7e5c8adf64f63a',310,NULL,NULL,'{"nonce": "2de1e074", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "unmute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:1d1c6867e463504d:627d1ce06585faf6"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(312,'1161ba0e8ddb3e7e','3be4bb5db873490b',1,'reply','tell me if Dana hasn''t replied by Friday','2027-03-11 00:01:00.000000','',0,'local:watch-no-mail:8787f254b8fc95ad','8787f254b8fc95ad',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(313,'1161ba0e8ddb3e7e','3be4bb5db873490b',0,'reply','I can''t see whether Dana replies, so I''m not watching.
That needs a mail connection, and you have none. On the machine that runs me, run: cuecard connect mail --user local:watch-no-mail
Never send a password in this chat.','2027-03-11 00:01:00.000000','',0,NULL,'c97635849d92cfd0',312,NULL,NULL,'{"nonce": "38b0c9b0", "choices": [[{"label": "Remind me to check", "action": "remind", "call": {"tool": "create_reminder", "args": {"text": "check whether Dana has replied", "when": "2027-03-12 17:00"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(314,'274512cd4243e5c8','ce1345a22c098132',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-saved:d71ae1e3b43b6495','d71ae1e3b43b6495',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(315,'274512cd4243e5c8','ce1345a22c098132',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'3b59f9ad6fcd6399',314,NULL,NULL,'{"nonce": "18cad925", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "98a7808f84f326b377e87ab6ca1448dc@cuecard", "after": "67e40eb5317491cc", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(316,'274512cd4243e5c8','ce1345a22c098132',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-saved:f2f794ffaa3b2fab','f2f794ffaa3b2fab',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(317,'274512cd4243e5c8','ce1345a22c098132',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'93a413e2b2360f39',316,NULL,NULL,'{}');
INSERT INTO "message" VALUES(318,'274512cd4243e5c8','ce1345a22c098132',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-saved:d2c1f8f815f62edd','d2c1f8f815f62edd',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(319,'274512cd4243e5c8','ce1345a22c098132',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'b306d249bed681e2',318,NULL,NULL,'{"nonce": "33f7864a", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "0ea4fbf88cadfc1c", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "0ea4fbf88cadfc1c", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(320,'8da39e4a6d67da16','4bfc62a8b8f387ba',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-list:c0de5cd9681ade12','c0de5cd9681ade12',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(321,'8da39e4a6d67da16','4bfc62a8b8f387ba',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'080c6be7460dd12c',320,NULL,NULL,'{"nonce": "8497248c", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "c7c282073d578791839e069fba58a61e@cuecard", "after": "15c52cdcea6b7930", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(322,'8da39e4a6d67da16','4bfc62a8b8f387ba',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-list:83561b401336dc50','83561b401336dc50',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(323,'8da39e4a6d67da16','4bfc62a8b8f387ba',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'befb0ad3ec80cba8',322,NULL,NULL,'{}');
INSERT INTO "message" VALUES(324,'8da39e4a6d67da16','4bfc62a8b8f387ba',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-list:74566e06ef2e6c5d','74566e06ef2e6c5d',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(325,'8da39e4a6d67da16','4bfc62a8b8f387ba',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'91be9c7efeb4dd6b',324,NULL,NULL,'{"nonce": "76c75852", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "0b31c807125f6317", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "0b31c807125f6317", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(326,'8da39e4a6d67da16','4bfc62a8b8f387ba',1,'reply','/routines','2027-03-11 00:01:00.000000','',0,'local:routine-list:20b015c569a74459','20b015c569a74459',NULL,NULL,'routine.list','{"language": "en"}');
INSERT INTO "message" VALUES(327,'8da39e4a6d67da16','4bfc62a8b8f387ba',0,'reply','Your routines:
1. /agenda Friday
every day at 09:00 · Next: Thu, Mar 11 at 09:00','2027-03-11 00:01:00.000000','',0,NULL,'d45162bb5ec7d434',326,NULL,NULL,'{"nonce": "ea72cc74", "choices": [[{"label": "Run 1", "action": "run", "call": {"tool": "change_routine", "args": {"id": "0b31c807125f6317", "action": "run"}, "intent": null}, "keep": true}, {"label": "Pause 1", "action": "pause", "call": {"tool": "change_routine", "args": {"id": "0b31c807125f6317", "action": "pause"}, "intent": null}, "keep": true}, {"label": "Delete 1", "action": "delete", "call": {"tool": "change_routine", "args": {"id": "0b31c807125f6317", "action": "delete"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(328,'b7902af464dab2c0','9573749b5d40027a',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:916a16624cd35ce3','916a16624cd35ce3',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(329,'b7902af464dab2c0','9573749b5d40027a',0,'reply','Added to your built-in calendar: lunch with Sam
Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'aa504143e239eed2',328,NULL,NULL,'{"nonce": "25695c22", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "ecbc18f50fc28850af6e9415bedd8d79@cuecard", "after": "0cd0fbadc8325f10", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(330,'b7902af464dab2c0','9573749b5d40027a',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:ea527cc31f05febc','ea527cc31f05febc',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(331,'b7902af464dab2c0','9573749b5d40027a',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'b16e9fecf669fb6d',330,NULL,NULL,'{}');
INSERT INTO "message" VALUES(332,'b7902af464dab2c0','9573749b5d40027a',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:bf32e1cdd34d4a16','bf32e1cdd34d4a16',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(333,'b7902af464dab2c0','9573749b5d40027a',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'1ce050394acf439e',332,NULL,NULL,'{"nonce": "bde5137a", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "860d0eab0d76383a", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "860d0eab0d76383a", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(334,'b7902af464dab2c0','9573749b5d40027a',1,'reply','/routines','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:19ca01f742a5c9f1','19ca01f742a5c9f1',NULL,NULL,'routine.list','{"language": "en"}');
INSERT INTO "message" VALUES(335,'b7902af464dab2c0','9573749b5d40027a',0,'reply','Your routines:
1. /agenda Friday
every day at 09:00 · Next: Thu, Mar 11 at 09:00','2027-03-11 00:01:00.000000','',0,NULL,'db40029c44adc493',334,NULL,NULL,'{"nonce": "e9035cfb", "choices": [[{"label": "Run 1", "action": "run", "call": {"tool": "change_routine", "args": {"id": "860d0eab0d76383a", "action": "run"}, "intent": null}, "keep": true}, {"label": "Pause 1", "action": "pause", "call": {"tool": "change_routine", "args": {"id": "860d0eab0d76383a", "action": "pause"}, "intent": null}, "keep": true}, {"label": "Delete 1", "action": "delete", "call": {"tool": "change_routine", "args": {"id": "860d0eab0d76383a", "action": "delete"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(336,'b7902af464dab2c0','9573749b5d40027a',1,'reply','delete routine 1','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:35afdaccc73f1be6','35afdaccc73f1be6',NULL,NULL,'routine.delete','{"language": "en"}');
INSERT INTO "message" VALUES(337,'b7902af464dab2c0','9573749b5d40027a',0,'reply','Deleted the routine “/agenda Friday”. What it has made stays.','2027-03-11 00:01:00.000000','',0,NULL,'7b089b17691f2d8f',336,NULL,NULL,'{"nonce": "7e8b1dba", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "keep_routine", "args": {"routine": {"steps": [{"tool": "show_agenda", "args": {"when": "Friday"}}], "rule": "DTSTART:20270311T090000\nRRULE:FREQ=DAILY", "trigger": {}, "marked": false, "account_id": "9573749b5d40027a", "project": "", "request": "/agenda Friday"}, "others": []}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(338,'ba3441236e1eea55','2f0e36578ca41f7a',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:routine-find:2ef5f3a151c640be','2ef5f3a151c640be',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(339,'ba3441236e1eea55','2f0e36578ca41f7a',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'ab7ca624cea9518e',338,NULL,NULL,'{"nonce": "f14fcccc", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 338}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(340,'ba3441236e1eea55','2f0e36578ca41f7a',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:routine-find:d71551a1f3348fbe','d71551a1f3348fbe',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(341,'ba3441236e1eea55','2f0e36578ca41f7a',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'04aa835656ee93fa',340,NULL,NULL,'{"nonce": "53d2b9f8", "choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:3a38791e4e8263d4", "version": 1, "at": 0}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(342,'ba3441236e1eea55','2f0e36578ca41f7a',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-find:99fdca5d25efdfbe','99fdca5d25efdfbe',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(343,'ba3441236e1eea55','2f0e36578ca41f7a',0,'reply','Routine saved, every day at 09:00: “/find irises”
First run: Thu, Mar 11 at 09:00
1. Find
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'5a16b9da41de0410',342,NULL,NULL,'{"nonce": "20eb3d62", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "88f65b127e8ea808", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "88f65b127e8ea808", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(344,'118720556a78d5b6','495c7f999d395791',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:297e6c5688e6c00c','297e6c5688e6c00c',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(345,'118720556a78d5b6','495c7f999d395791',0,'reply','Added: milk, eggs, bread

Groceries (3):
1. milk
2. eggs
3. bread','2027-03-11 00:01:00.000000','',0,NULL,'b6b2ecc047a2e8ae',344,NULL,NULL,'{"nonce": "021753e1", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [7], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [8], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [9], "page": 0}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [7, 8, 9]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(346,'118720556a78d5b6','495c7f999d395791',1,'reply','show my groceries list','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:b890135446b37f08','b890135446b37f08',NULL,NULL,'list.show','{"language": "en"}');
INSERT INTO "message" VALUES(347,'118720556a78d5b6','495c7f999d395791',0,'reply','Groceries (3):
1. milk
2. eggs
3. bread','2027-03-11 00:01:00.000000','',0,NULL,'6d71782f701ba1d7',346,NULL,NULL,'{"nonce": "0bbe2753", "choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [7], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [8], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [9], "page": 0}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(348,'118720556a78d5b6','495c7f999d395791',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:6b6f35e701e4f9f2','6b6f35e701e4f9f2',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(349,'118720556a78d5b6','495c7f999d395791',0,'reply','Routine saved, every day at 09:00: “show my groceries list”
First run: Thu, Mar 11 at 09:00
1. Show list · shopping
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'83e2a7a98c55e625',348,NULL,NULL,'{"nonce": "9caa686d", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "47c9ead748257f62", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "47c9ead748257f62", "action": "run"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(350,'9475487f9edd060b','b3164e88ce59a5fc',1,'reply','/settings','2027-03-11 00:01:00.000000','',0,'local:settings:d387a3b4ddba9288','d387a3b4ddba9288',NULL,NULL,'settings','{"language": "en"}');
INSERT INTO "message" VALUES(351,'9475487f9edd060b','b3164e88ce59a5fc',0,'reply','Language: Same as my message
Dates: Month/day
Clock: 24-hour
Time zone: Asia/Shanghai (/timezone)','2027-03-11 00:01:00.000000','',0,NULL,'7ea054014ab94e9e',350,NULL,NULL,'{"nonce": "5171cb21", "choices": [[{"label": "English", "action": "setting", "call": {"tool": "change_settings", "args": {"language": "en"}, "intent": null}, "keep": false}, {"label": "中文", "action": "setting", "call": {"tool": "change_settings", "args": {"language": "zh"}, "intent": null}, "keep": false}], [{"label": "Day/month", "action": "setting", "call": {"tool": "change_settings", "args": {"date_order": "dmy"}, "intent": null}, "keep": false}, {"label": "12-hour", "action": "setting", "call": {"tool": "change_settings", "args": {"clock24": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(352,'4542cfb423072d4d','f1ece07304d8087b',1,'reply','/timezone','2027-03-11 00:01:00.000000','',0,'local:zone-asked:1d01ef3c32594988','1d01ef3c32594988',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(353,'4542cfb423072d4d','f1ece07304d8087b',0,'reply','Is it 08:01 where you are? I have your time zone as Asia/Shanghai.','2027-03-11 00:01:00.000000','',0,NULL,'16baed125deee15f',352,NULL,NULL,'{"nonce": "9d4758d4", "choices": [[{"label": "That''s right", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}, "keep": false}, {"label": "Change", "action": "timezone_change", "call": {"tool": "ask_timezone", "args": {}, "intent": null}, "keep": false}]], "asks": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}}');
INSERT INTO "message" VALUES(354,'4fdeffacde69b207','40e9d7bf75843e16',1,'reply','/timezone','2027-03-11 00:01:00.000000','',0,'local:zone-typed:3ecb79a68c4f88a2','3ecb79a68c4f88a2',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(355,'4fdeffacde69b207','40e9d7bf75843e16',0,'reply','Is it 08:01 where you are? I have your time zone as Asia/Shanghai.','2027-03-11 00:01:00.000000','',0,NULL,'6238df33e85bf48f',354,NULL,NULL,'{"nonce": "6388c517", "choices": [[{"label": "That''s right", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}, "keep": false}, {"label": "Change", "action": "timezone_change", "call": {"tool": "ask_timezone", "args": {}, "intent": null}, "keep": false}]], "asks": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}, "spent": {"1": 356}}');
INSERT INTO "message" VALUES(356,'4fdeffacde69b207','40e9d7bf75843e16',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:zone-typed:5d113531851af360','5d113531851af360',NULL,NULL,NULL,'{"language": "en", "press": "355.6388c517.1"}');
INSERT INTO "message" VALUES(357,'4fdeffacde69b207','40e9d7bf75843e16',0,'edit','Which city or time zone are you in? For example: Berlin, or America/New_York.','2027-03-11 00:01:00.000000','',0,NULL,'',356,355,NULL,'{"asks": {"tool": "set_timezone", "args": {}, "intent": null}}');
INSERT INTO "message" VALUES(358,'dfad014fcefd4b15','c0635b2cd49c16c4',1,'reply','I''m in Tokyo now','2027-03-11 00:01:00.000000','',0,'local:zone-offered:d36001f04c7b33e0','d36001f04c7b33e0',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(359,'dfad014fcefd4b15','c0635b2cd49c16c4',0,'reply','Shall I change your time zone from Asia/Shanghai to Asia/Tokyo?','2027-03-11 00:01:00.000000','',0,NULL,'5ee2713b5c427bed',358,NULL,NULL,'{"nonce": "641bffcf", "choices": [[{"label": "Change", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Tokyo"}, "intent": null}, "keep": false}]], "asks": {"tool": "set_timezone", "args": {"place": "Asia/Tokyo"}, "intent": null}}');
INSERT INTO "message" VALUES(360,'e403c1fdb8939de0','b5b3f25cb455d923',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:erase:7a9f7a9c891e83c5','7a9f7a9c891e83c5',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(361,'e403c1fdb8939de0','b5b3f25cb455d923',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'27e221ce6af3e436',360,NULL,NULL,'{"nonce": "9299ef8f", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7151ba6714d2acf4": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(362,'e403c1fdb8939de0','b5b3f25cb455d923',1,'reply','/erase','2027-03-11 00:01:00.000000','',0,'local:erase:91351784123fddcc','91351784123fddcc',NULL,NULL,'erase','{"language": "en"}');
INSERT INTO "message" VALUES(363,'e403c1fdb8939de0','b5b3f25cb455d923',0,'reply','Erase all that I hold about you?
That is every reminder, memory, task, draft, saved file, connection, setting and message. This can''t be undone; /export gives you a copy first.
The chat history on the terminal and the owner''s backups stay.','2027-03-11 00:01:00.000000','',0,NULL,'11a53d5244dab1fe',362,NULL,NULL,'{"nonce": "6e5310cf", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "62f625d60c14e0bd", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "62f625d60c14e0bd", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(364,'57d03647b9d446e9','2645dbc8631c1dd6',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:script:036dcc904118d4ea','036dcc904118d4ea',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(365,'57d03647b9d446e9','2645dbc8631c1dd6',0,'reply','Just say what you need, or use a command:

⏰ Reminders and your day
/remind – Set a reminder
/reminders – List and cancel reminders
/todo – Lists to tick off: add milk to groceries
/today – What''s on today
/agenda – Your calendar for today, or for a day or week

🔕 When you hear from me
/digest – Send the digest now, or set its time
/quiet – Show or set quiet hours
/focus – Hold notices for a while
/watch – Be told of mail, a missing reply, a near event or a changed file
/stats – Your week of notices

🧠 Memory
/remember – Keep something: remember the spare key is with Priya
/memories – List or search what I remember
/forget – Erase a memory, by its words or number
/why – What my last answer drew on, with scores
/review – Go through doubtful, conflicting and unused memories
/project – Keep a project''s memories, talk and reminders apart
/new – Start a fresh conversation

📚 Notes, files and links
/save – Keep a note, a link or the message that you reply to
/find – Search your notes, files and links
/compare – See where two sources agree and differ
/draft – Draft from your own material, with checked quotes

🛠 Longer work
/tasks – List, order and discard tasks
/continue – Pick up a task or draft where you left it
/stop – Stop what I''m working on
/routines – List, run, pause or delete routines

⚙️ Settings and account
/start – Three things to try
/help – What I can do
/settings – Language, date order and clock
/timezone – Show or set your time zone
/export – Download all that I hold about you
/invite – Let someone else in (owner)
/link – Join your Telegram and Slack
/people – See or remove people (owner)
/erase – Erase all that I hold about you

Open conversation needs a model, and none is set up here.','2027-03-11 00:01:00.000000','',0,NULL,'992aad7369d50d37',364,NULL,NULL,'{}');
INSERT INTO "message" VALUES(366,'57d03647b9d446e9','2645dbc8631c1dd6',1,'reply','run the echo script with marmalade','2027-03-11 00:01:00.000000','',0,'local:script:947c930df1b23c91','947c930df1b23c91',NULL,NULL,'script.run','{"language": "en"}');
INSERT INTO "message" VALUES(367,'57d03647b9d446e9','2645dbc8631c1dd6',0,'reply','Run the script “echo”?
/usr/bin/echo
Argument 1: "marmalade"','2027-03-11 00:01:00.000000','',0,NULL,'a2db17e8acad7b10',366,NULL,NULL,'{"nonce": "0cd5e03c", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "a785e1019172e9c1", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "a785e1019172e9c1", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(368,'d2e6c894e672dd77','32a229b7e5ce8b2c',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:mail:bc55ac575246cecd','bc55ac575246cecd',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(369,'d2e6c894e672dd77','32a229b7e5ce8b2c',0,'reply','Just say what you need, or use a command:

⏰ Reminders and your day
/remind – Set a reminder
/reminders – List and cancel reminders
/todo – Lists to tick off: add milk to groceries
/today – What''s on today
/agenda – Your calendar for today, or for a day or week

🔕 When you hear from me
/digest – Send the digest now, or set its time
/quiet – Show or set quiet hours
/focus – Hold notices for a while
/watch – Be told of mail, a missing reply, a near event or a changed file
/stats – Your week of notices

🧠 Memory
/remember – Keep something: remember the spare key is with Priya
/memories – List or search what I remember
/forget – Erase a memory, by its words or number
/why – What my last answer drew on, with scores
/review – Go through doubtful, conflicting and unused memories
/project – Keep a project''s memories, talk and reminders apart
/new – Start a fresh conversation

📚 Notes, files and links
/save – Keep a note, a link or the message that you reply to
/find – Search your notes, files and links
/compare – See where two sources agree and differ
/draft – Draft from your own material, with checked quotes

🛠 Longer work
/tasks – List, order and discard tasks
/continue – Pick up a task or draft where you left it
/stop – Stop what I''m working on
/routines – List, run, pause or delete routines

⚙️ Settings and account
/start – Three things to try
/help – What I can do
/settings – Language, date order and clock
/timezone – Show or set your time zone
/export – Download all that I hold about you
/invite – Let someone else in (owner)
/link – Join your Telegram and Slack
/people – See or remove people (owner)
/erase – Erase all that I hold about you

Open conversation needs a model, and none is set up here.','2027-03-11 00:01:00.000000','',0,NULL,'569ca97a37efd8c5',368,NULL,NULL,'{}');
INSERT INTO "message" VALUES(370,'d2e6c894e672dd77','32a229b7e5ce8b2c',1,'reply','remember Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,'local:mail:cde46194264bb38a','cde46194264bb38a',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(371,'d2e6c894e672dd77','32a229b7e5ce8b2c',0,'reply','Remembered: Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,NULL,'558d8448e540f8be',370,NULL,NULL,'{"nonce": "4a84f42c", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"1beddd7b869e0320": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(372,'d2e6c894e672dd77','32a229b7e5ce8b2c',1,'reply','email Dana: the contract is signed','2027-03-11 00:01:00.000000','',0,'local:mail:d00b8428546a95d1','d00b8428546a95d1',NULL,NULL,'mail.send','{"language": "en"}');
INSERT INTO "message" VALUES(373,'d2e6c894e672dd77','32a229b7e5ce8b2c',0,'reply','Send this mail?
From: ann0@example.com
To: Dana <dana@client.example>
Subject: the contract is signed

the contract is signed','2027-03-11 00:01:00.000000','',0,NULL,'fc62f5519bf1e769',372,NULL,NULL,'{"nonce": "f467cebd", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "9f2e7f5132044262", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "9f2e7f5132044262", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(374,'f32bf451777832e2','000fddd9b8580c91',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:invitation:6e492e1b600a30b2','6e492e1b600a30b2',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(375,'f32bf451777832e2','000fddd9b8580c91',0,'reply','Just say what you need, or use a command:

⏰ Reminders and your day
/remind – Set a reminder
/reminders – List and cancel reminders
/todo – Lists to tick off: add milk to groceries
/today – What''s on today
/agenda – Your calendar for today, or for a day or week

🔕 When you hear from me
/digest – Send the digest now, or set its time
/quiet – Show or set quiet hours
/focus – Hold notices for a while
/watch – Be told of mail, a missing reply, a near event or a changed file
/stats – Your week of notices

🧠 Memory
/remember – Keep something: remember the spare key is with Priya
/memories – List or search what I remember
/forget – Erase a memory, by its words or number
/why – What my last answer drew on, with scores
/review – Go through doubtful, conflicting and unused memories
/project – Keep a project''s memories, talk and reminders apart
/new – Start a fresh conversation

📚 Notes, files and links
/save – Keep a note, a link or the message that you reply to
/find – Search your notes, files and links
/compare – See where two sources agree and differ
/draft – Draft from your own material, with checked quotes

🛠 Longer work
/tasks – List, order and discard tasks
/continue – Pick up a task or draft where you left it
/stop – Stop what I''m working on
/routines – List, run, pause or delete routines

⚙️ Settings and account
/start – Three things to try
/help – What I can do
/settings – Language, date order and clock
/timezone – Show or set your time zone
/export – Download all that I hold about you
/invite – Let someone else in (owner)
/link – Join your Telegram and Slack
/people – See or remove people (owner)
/erase – Erase all that I hold about you

Open conversation needs a model, and none is set up here.','2027-03-11 00:01:00.000000','',0,NULL,'be2ae74b23d5cc90',374,NULL,NULL,'{}');
INSERT INTO "message" VALUES(376,'f32bf451777832e2','000fddd9b8580c91',1,'reply','remember Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,'local:invitation:fbe14cf62acbdd4a','fbe14cf62acbdd4a',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(377,'f32bf451777832e2','000fddd9b8580c91',0,'reply','Remembered: Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,NULL,'40badbf852395470',376,NULL,NULL,'{"nonce": "31b8f0a6", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"eee33d52f59845c3": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(378,'f32bf451777832e2','000fddd9b8580c91',1,'reply','invite Dana to the kickoff Friday 2-3pm','2027-03-11 00:01:00.000000','',0,'local:invitation:70b4cc4b51037920','70b4cc4b51037920',NULL,NULL,'mail.invite','{"language": "en"}');
INSERT INTO "message" VALUES(379,'f32bf451777832e2','000fddd9b8580c91',0,'reply','Send this invitation, and add it to your built-in calendar?
From: ann0@example.com
To: Dana <dana@client.example>
Subject: Invitation: kickoff

kickoff
Fri, Mar 12, 14:00–15:00 (Asia/Shanghai)','2027-03-11 00:01:00.000000','',0,NULL,'129d2bb49c888eab',378,NULL,NULL,'{"nonce": "26c7c70a", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "e4977ef88d9bd998", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "e4977ef88d9bd998", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(380,'4dac14127e726d3e','157d957c70edec2a',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:file-trashed:7e965ed37fa75523','7e965ed37fa75523',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(381,'4dac14127e726d3e','157d957c70edec2a',0,'reply','Just say what you need, or use a command:

⏰ Reminders and your day
/remind – Set a reminder
/reminders – List and cancel reminders
/todo – Lists to tick off: add milk to groceries
/today – What''s on today
/agenda – Your calendar for today, or for a day or week

🔕 When you hear from me
/digest – Send the digest now, or set its time
/quiet – Show or set quiet hours
/focus – Hold notices for a while
/watch – Be told of mail, a missing reply, a near event or a changed file
/stats – Your week of notices

🧠 Memory
/remember – Keep something: remember the spare key is with Priya
/memories – List or search what I remember
/forget – Erase a memory, by its words or number
/why – What my last answer drew on, with scores
/review – Go through doubtful, conflicting and unused memories
/project – Keep a project''s memories, talk and reminders apart
/new – Start a fresh conversation

📚 Notes, files and links
/save – Keep a note, a link or the message that you reply to
/find – Search your notes, files and links
/compare – See where two sources agree and differ
/draft – Draft from your own material, with checked quotes

🛠 Longer work
/tasks – List, order and discard tasks
/continue – Pick up a task or draft where you left it
/stop – Stop what I''m working on
/routines – List, run, pause or delete routines

⚙️ Settings and account
/start – Three things to try
/help – What I can do
/settings – Language, date order and clock
/timezone – Show or set your time zone
/export – Download all that I hold about you
/invite – Let someone else in (owner)
/link – Join your Telegram and Slack
/people – See or remove people (owner)
/erase – Erase all that I hold about you

Anything else goes to the chat model.','2027-03-11 00:01:00.000000','',0,NULL,'d15c25c6bb613325',380,NULL,NULL,'{}');
INSERT INTO "message" VALUES(382,'4dac14127e726d3e','157d957c70edec2a',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:file-trashed:9202b0a917475f60','9202b0a917475f60',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(383,'4dac14127e726d3e','157d957c70edec2a',0,'reply','Saved in your workspace as plan.md','2027-03-11 00:01:00.000000','',0,NULL,'ee9ec97d5402ec70',382,NULL,NULL,'{"nonce": "be49ebfe", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "d7614ccd65697abf", "paths": ["plan.md"]}, "intent": null}, "keep": false}]], "file": {"name": "plan.md", "mime": "text/markdown"}}');
INSERT INTO "message" VALUES(384,'4dac14127e726d3e','157d957c70edec2a',0,'reply','Okay.','2027-03-11 00:01:00.000000','',0,NULL,'dec0e332b3c86622',382,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(385,'4dac14127e726d3e','157d957c70edec2a',1,'reply','trash plan.md','2027-03-11 00:01:00.000000','',0,'local:file-trashed:2827dd17a386bfa8','2827dd17a386bfa8',NULL,NULL,'file.trash','{"language": "en"}');
INSERT INTO "message" VALUES(386,'4dac14127e726d3e','157d957c70edec2a',0,'reply','plan.md is in the trash, for 30 days.','2027-03-11 00:01:00.000000','',0,NULL,'644cdf42dfc2f5ad',385,NULL,NULL,'{"nonce": "db026e91", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "f9eb4770be3155fb", "paths": ["plan.md"]}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(387,'6c35ebfcc3abf824','b113be4d7dc206fd',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:file-moved:36aa9a4a92e6d7e7','36aa9a4a92e6d7e7',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(388,'6c35ebfcc3abf824','b113be4d7dc206fd',0,'reply','Just say what you need, or use a command:

⏰ Reminders and your day
/remind – Set a reminder
/reminders – List and cancel reminders
/todo – Lists to tick off: add milk to groceries
/today – What''s on today
/agenda – Your calendar for today, or for a day or week

🔕 When you hear from me
/digest – Send the digest now, or set its time
/quiet – Show or set quiet hours
/focus – Hold notices for a while
/watch – Be told of mail, a missing reply, a near event or a changed file
/stats – Your week of notices

🧠 Memory
/remember – Keep something: remember the spare key is with Priya
/memories – List or search what I remember
/forget – Erase a memory, by its words or number
/why – What my last answer drew on, with scores
/review – Go through doubtful, conflicting and unused memories
/project – Keep a project''s memories, talk and reminders apart
/new – Start a fresh conversation

📚 Notes, files and links
/save – Keep a note, a link or the message that you reply to
/find – Search your notes, files and links
/compare – See where two sources agree and differ
/draft – Draft from your own material, with checked quotes

🛠 Longer work
/tasks – List, order and discard tasks
/continue – Pick up a task or draft where you left it
/stop – Stop what I''m working on
/routines – List, run, pause or delete routines

⚙️ Settings and account
/start – Three things to try
/help – What I can do
/settings – Language, date order and clock
/timezone – Show or set your time zone
/export – Download all that I hold about you
/invite – Let someone else in (owner)
/link – Join your Telegram and Slack
/people – See or remove people (owner)
/erase – Erase all that I hold about you

Anything else goes to the chat model.','2027-03-11 00:01:00.000000','',0,NULL,'a786de9c230eb5aa',387,NULL,NULL,'{}');
INSERT INTO "message" VALUES(389,'6c35ebfcc3abf824','b113be4d7dc206fd',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:file-moved:f6bef17f199aa835','f6bef17f199aa835',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(390,'6c35ebfcc3abf824','b113be4d7dc206fd',0,'reply','Saved in your workspace as plan.md','2027-03-11 00:01:00.000000','',0,NULL,'1bd62001415e9df1',389,NULL,NULL,'{"nonce": "8bdce7ea", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "8b3c3e600a067720", "paths": ["plan.md"]}, "intent": null}, "keep": false}]], "file": {"name": "plan.md", "mime": "text/markdown"}}');
INSERT INTO "message" VALUES(391,'6c35ebfcc3abf824','b113be4d7dc206fd',0,'reply','Okay.','2027-03-11 00:01:00.000000','',0,NULL,'441443db287d6e9d',389,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(392,'6c35ebfcc3abf824','b113be4d7dc206fd',1,'reply','move plan.md to old/','2027-03-11 00:01:00.000000','',0,'local:file-moved:7688e702ce493060','7688e702ce493060',NULL,NULL,'file.move','{"language": "en"}');
INSERT INTO "message" VALUES(393,'6c35ebfcc3abf824','b113be4d7dc206fd',0,'reply','Moved plan.md to old/plan.md','2027-03-11 00:01:00.000000','',0,NULL,'3ec1538c2a517789',392,NULL,NULL,'{"nonce": "a7eb8241", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "move_file", "args": {"path": "old/plan.md", "to": "plan.md"}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(394,'bc575d8907acbbc5','3ccca605f3276e95',1,'reply','how are you this evening?','2027-03-11 00:01:00.000000','',0,'local:model-away:ba4ec624086a3799','ba4ec624086a3799',NULL,NULL,NULL,'{"language": "en", "recalled": []}');
INSERT INTO "message" VALUES(395,'bc575d8907acbbc5','3ccca605f3276e95',0,'reply','The model isn''t answering right now, so I''ve kept your request. Reminders, memory and commands still work.','2027-03-11 00:01:00.000000','',0,NULL,'56f622a762a7b131',394,NULL,NULL,'{"nonce": "8d53a0cb", "choices": [[{"label": "Try again", "action": "retry", "call": {"tool": "typed", "args": {"text": "", "resumes": 394}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(396,'432230b176926f49','ffce4bdebd5d6878',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:model-card:0b334e83c1b148f8','0b334e83c1b148f8',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(397,'432230b176926f49','ffce4bdebd5d6878',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'254f6e79bd13adbf',396,NULL,NULL,'{"nonce": "d86c5aef", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7ef8419ffd4393f3": 1}}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(398,'432230b176926f49','ffce4bdebd5d6878',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:model-card:f6190bf2fd8022c6','f6190bf2fd8022c6',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(399,'432230b176926f49','ffce4bdebd5d6878',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 00:01:00.000000','',0,NULL,'8bb7fb6c81e1076b',398,NULL,NULL,'{"nonce": "c94479b8", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "a84c16ab6393b10a", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "a84c16ab6393b10a", "yes": false}, "intent": null}, "keep": false}]]}');
INSERT INTO "message" VALUES(400,'42ff660b0730be5f','d84f3750b688e09c',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-done:65e2bacac49095b0','65e2bacac49095b0',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(401,'42ff660b0730be5f','d84f3750b688e09c',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'a9a24064fd5fdda2',400,NULL,NULL,'{"nonce": "05e6c95b", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "3d63ad597e351576"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(402,'42ff660b0730be5f','d84f3750b688e09c',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"nonce": "16c71c79", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "3d63ad597e351576"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(403,'42ff660b0730be5f','d84f3750b688e09c',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind
Step 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"nonce": "fa587e95", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "3d63ad597e351576"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(404,'42ff660b0730be5f','d84f3750b688e09c',0,'reply','Reminder set: print it
Thu, Mar 11 at 16:00, in 7 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'20a960233f6d4539',400,NULL,NULL,'{"nonce": "969cab06", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["fdcdaa684e5abd47"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "fdcdaa684e5abd47"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(405,'42ff660b0730be5f','d84f3750b688e09c',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"nonce": "14c487ed", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "3d63ad597e351576"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(406,'42ff660b0730be5f','d84f3750b688e09c',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'f37cf9e01dc87579',400,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(407,'42ff660b0730be5f','d84f3750b688e09c',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"nonce": "9c0fe7dc", "choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "3d63ad597e351576", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "3d63ad597e351576", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(408,'ae1deec33a01c7fd','61c0313c03d6908f',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-comment:b21c7e9c7eada832','b21c7e9c7eada832',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(409,'ae1deec33a01c7fd','61c0313c03d6908f',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'a796c5bcefc76b8d',408,NULL,NULL,'{"nonce": "76f26f22", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "22ee5c3870c7bff3"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(410,'ae1deec33a01c7fd','61c0313c03d6908f',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind','2027-03-11 00:01:00.000000','',0,NULL,'',408,409,NULL,'{"nonce": "58ec2963", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "22ee5c3870c7bff3"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(411,'ae1deec33a01c7fd','61c0313c03d6908f',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind
Step 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',408,409,NULL,'{"nonce": "27bd3439", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "22ee5c3870c7bff3"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(412,'ae1deec33a01c7fd','61c0313c03d6908f',0,'reply','Reminder set: print it
Thu, Mar 11 at 16:00, in 7 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'2e30c49386ce67f3',408,NULL,NULL,'{"nonce": "b3c9b572", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["a3f0a9345bdb5971"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "a3f0a9345bdb5971"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(413,'ae1deec33a01c7fd','61c0313c03d6908f',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',408,409,NULL,'{"nonce": "c72070db", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "22ee5c3870c7bff3"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(414,'ae1deec33a01c7fd','61c0313c03d6908f',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'39962619008c09af',408,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(415,'ae1deec33a01c7fd','61c0313c03d6908f',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',408,409,NULL,'{"nonce": "a2d83522", "choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "22ee5c3870c7bff3", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "22ee5c3870c7bff3", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(416,'ae1deec33a01c7fd','61c0313c03d6908f',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-comment:56b2cfb6be2464a2','56b2cfb6be2464a2',NULL,NULL,NULL,'{"language": "en", "press": "415.a2d83522.1"}');
INSERT INTO "message" VALUES(417,'ae1deec33a01c7fd','61c0313c03d6908f',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',416,409,NULL,'{"nonce": "6d90b9f0", "silent": true, "status": true}');
INSERT INTO "message" VALUES(418,'ae1deec33a01c7fd','61c0313c03d6908f',0,'reply','Noted.','2027-03-11 00:01:00.000000','',0,NULL,'056c08a3a5bc6e2f',416,NULL,NULL,'{"nonce": "230df9a4", "choices": [[{"label": "Add a comment", "action": "comment", "call": {"tool": "comment_on_task", "args": {"id": "22ee5c3870c7bff3"}, "intent": null}, "keep": true}]], "silent": true}');
INSERT INTO "message" VALUES(419,'4520e89421533c55','406dc1df0962f27a',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-commenting:9ae343d19cdde5f7','9ae343d19cdde5f7',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(420,'4520e89421533c55','406dc1df0962f27a',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'edd67d22716a1ece',419,NULL,NULL,'{"nonce": "429cbd4d", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(421,'4520e89421533c55','406dc1df0962f27a',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind','2027-03-11 00:01:00.000000','',0,NULL,'',419,420,NULL,'{"nonce": "1db44044", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(422,'4520e89421533c55','406dc1df0962f27a',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Remind
Step 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',419,420,NULL,'{"nonce": "0fe1dbb0", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(423,'4520e89421533c55','406dc1df0962f27a',0,'reply','Reminder set: print it
Thu, Mar 11 at 16:00, in 7 h 59 min
I''ll alert you right then.','2027-03-11 00:01:00.000000','',0,NULL,'35565a689ba0b616',419,NULL,NULL,'{"nonce": "0b4bc4f7", "choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["492381b205f945e8"]}, "intent": null}, "keep": false}, {"label": "Priority", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "492381b205f945e8"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(424,'4520e89421533c55','406dc1df0962f27a',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',419,420,NULL,'{"nonce": "60825ef4", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(425,'4520e89421533c55','406dc1df0962f27a',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'170dd5b08f36b2a6',419,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(426,'4520e89421533c55','406dc1df0962f27a',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',419,420,NULL,'{"nonce": "9b24913e", "choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "a83edbdeaa6f0ef8", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "a83edbdeaa6f0ef8", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(427,'4520e89421533c55','406dc1df0962f27a',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-commenting:e2133a11d33e0cc2','e2133a11d33e0cc2',NULL,NULL,NULL,'{"language": "en", "press": "426.9b24913e.1"}');
INSERT INTO "message" VALUES(428,'4520e89421533c55','406dc1df0962f27a',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min','2027-03-11 00:01:00.000000','',0,NULL,'',427,420,NULL,'{"nonce": "7d4c79da", "silent": true, "status": true}');
INSERT INTO "message" VALUES(429,'4520e89421533c55','406dc1df0962f27a',0,'reply','Noted.','2027-03-11 00:01:00.000000','',0,NULL,'64aca70b29abfa3d',427,NULL,NULL,'{"nonce": "e4c916c9", "choices": [[{"label": "Add a comment", "action": "comment", "call": {"tool": "comment_on_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}, "keep": true}]], "silent": true}');
INSERT INTO "message" VALUES(430,'4520e89421533c55','406dc1df0962f27a',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-commenting:794de93444c2e020','794de93444c2e020',NULL,NULL,NULL,'{"language": "en", "press": "429.e4c916c9.0"}');
INSERT INTO "message" VALUES(431,'4520e89421533c55','406dc1df0962f27a',0,'reply','What should I keep doing, or do differently?','2027-03-11 00:01:00.000000','',0,NULL,'f7ee94905a058f5c',430,NULL,NULL,'{"asks": {"tool": "comment_on_task", "args": {"id": "a83edbdeaa6f0ef8"}, "intent": null}}');
INSERT INTO "message" VALUES(432,'5555026257b49889','3f7e68f8f3505a3a',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-question:b4da69408dabf78d','b4da69408dabf78d',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(433,'5555026257b49889','3f7e68f8f3505a3a',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'7f75146c10baa3a7',432,NULL,NULL,'{"nonce": "9d293305", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "5efe84ea329c59a7"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(434,'5555026257b49889','3f7e68f8f3505a3a',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'32c624805bb6f2ff',432,NULL,NULL,'{"nonce": "b03fd047", "choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "5efe84ea329c59a7", "answer": ""}, "intent": null}, "keep": true}]], "asks": {"tool": "answer_task", "args": {"id": "5efe84ea329c59a7"}, "intent": null}}');
INSERT INTO "message" VALUES(435,'5555026257b49889','3f7e68f8f3505a3a',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',432,433,NULL,'{"nonce": "17f7adca", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "5efe84ea329c59a7"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(436,'0d516a161d921797','a0af47bc13c1b039',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-list:09df3ece22e758b7','09df3ece22e758b7',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(437,'0d516a161d921797','a0af47bc13c1b039',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'d07f2d40309058a3',436,NULL,NULL,'{"nonce": "dfb1e18e", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "5aeed19d32b14ecc"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(438,'0d516a161d921797','a0af47bc13c1b039',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'a019dd82cf78409f',436,NULL,NULL,'{"nonce": "bb3e631c", "choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "5aeed19d32b14ecc", "answer": ""}, "intent": null}, "keep": true}]], "asks": {"tool": "answer_task", "args": {"id": "5aeed19d32b14ecc"}, "intent": null}}');
INSERT INTO "message" VALUES(439,'0d516a161d921797','a0af47bc13c1b039',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',436,437,NULL,'{"nonce": "9d7c226e", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "5aeed19d32b14ecc"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(440,'0d516a161d921797','a0af47bc13c1b039',1,'reply','/tasks','2027-03-11 00:01:00.000000','',0,'local:task-list:5d4de8c76c2f0981','5d4de8c76c2f0981',NULL,NULL,'task.list','{"language": "en"}');
INSERT INTO "message" VALUES(441,'0d516a161d921797','a0af47bc13c1b039',0,'reply','1. ✋ Needs you: Help me get ready for next week''s client meeting somewhere

/tasks high 1 (or normal, low) sets which runs first. /tasks discard 1 deletes one, and /tasks new GOAL starts one.','2027-03-11 00:01:00.000000','',0,NULL,'bf2a5a49d3819db9',440,NULL,NULL,'{"nonce": "91b8ccd5", "choices": [[{"label": "Continue 1", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "5aeed19d32b14ecc"}, "intent": null}, "keep": true}, {"label": "Discard 1", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "5aeed19d32b14ecc"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(442,'ba2410785adefe1e','3db035ba315d3a75',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-discard:42bd631824e861b2','42bd631824e861b2',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(443,'ba2410785adefe1e','3db035ba315d3a75',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'fcf4502219027990',442,NULL,NULL,'{"nonce": "81e370e8", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "7a6e8ec544a2c63e"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(444,'ba2410785adefe1e','3db035ba315d3a75',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'a48a87e68dd4cb53',442,NULL,NULL,'{"nonce": "bd3759a4", "choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "7a6e8ec544a2c63e", "answer": ""}, "intent": null}, "keep": true}]], "asks": {"tool": "answer_task", "args": {"id": "7a6e8ec544a2c63e"}, "intent": null}}');
INSERT INTO "message" VALUES(445,'ba2410785adefe1e','3db035ba315d3a75',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',442,443,NULL,'{"nonce": "fa5e5124", "choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "7a6e8ec544a2c63e"}, "intent": null}, "keep": true}]], "silent": true, "status": true}');
INSERT INTO "message" VALUES(446,'ba2410785adefe1e','3db035ba315d3a75',1,'reply','/tasks','2027-03-11 00:01:00.000000','',0,'local:task-discard:ccbe182271b80b7f','ccbe182271b80b7f',NULL,NULL,'task.list','{"language": "en"}');
INSERT INTO "message" VALUES(447,'ba2410785adefe1e','3db035ba315d3a75',0,'reply','1. ✋ Needs you: Help me get ready for next week''s client meeting somewhere

/tasks high 1 (or normal, low) sets which runs first. /tasks discard 1 deletes one, and /tasks new GOAL starts one.','2027-03-11 00:01:00.000000','',0,NULL,'e8f32518e28bc058',446,NULL,NULL,'{"nonce": "93ee9406", "choices": [[{"label": "Continue 1", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "7a6e8ec544a2c63e"}, "intent": null}, "keep": true}, {"label": "Discard 1", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "7a6e8ec544a2c63e"}, "intent": null}, "keep": true}]]}');
INSERT INTO "message" VALUES(448,'ba2410785adefe1e','3db035ba315d3a75',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-discard:1d14b22d148bb471','1d14b22d148bb471',NULL,NULL,NULL,'{"language": "en", "press": "447.93ee9406.1"}');
INSERT INTO "message" VALUES(449,'ba2410785adefe1e','3db035ba315d3a75',0,'reply','Discard this task?
Help me get ready for next week''s client meeting somewhere

Its plan and progress are deleted. What it saved, set or sent stays, and so do your memories.','2027-03-11 00:01:00.000000','',0,NULL,'4487665019fbe6e8',448,NULL,NULL,'{"nonce": "2cdf5e74", "choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "6d05f11ad02d92eb", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "6d05f11ad02d92eb", "yes": false}, "intent": null}, "keep": false}]]}');
CREATE TABLE notice (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	whole_day BOOLEAN NOT NULL, 
	undated BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	nudge BOOLEAN NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	buttons JSON NOT NULL, 
	held BOOLEAN NOT NULL, 
	late BOOLEAN NOT NULL, 
	release_at DATETIME, 
	CONSTRAINT pk_notice PRIMARY KEY (id), 
	CONSTRAINT fk_notice_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notice_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "notice" VALUES('9c2ea539d0d2df6c','64aa712db0de6e2b','reminder:db8461785337ff43','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('e11daf34bccb55a3','64aa712db0de6e2b','reminder:379c63b7f9cb9b38','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d4e57018eb0e86e3','64aa712db0de6e2b','reminder:52d04a2f45154a31','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('76a95d71e48fe73a','436684c4debe0344','reminder:f3dd556ce3d90bd9','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('e19b752ee1329a9f','436684c4debe0344','reminder:096e25c6da370dd5','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('af4b1e1439b0d252','436684c4debe0344','reminder:b975026faef9828d','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('2f69673fde4ef53f','436684c4debe0344','reminder:f5ad6a7197497623','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('1bce50d86e1beb26','436684c4debe0344','reminder:aff273dab0d871fa','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b8d7f90933f2fcaa','436684c4debe0344','reminder:a1acda9fb25be9f6','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('dc92c0b39f8f7e64','436684c4debe0344','reminder:9ecd536c71b6e53f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b47a1c03ad60b0f4','436684c4debe0344','reminder:e57d260e53c73e0a','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('8c23483a73dc0072','436684c4debe0344','reminder:7539add815b73b61','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('952ed9dc2b1a8284','436684c4debe0344','reminder:f2f84cb5e5f1c905','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('bca850ee2fd9cf70','436684c4debe0344','reminder:3a6e0772f0c851e8','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('8f2eeeeee0c1a8cf','436684c4debe0344','reminder:964c23ca0752e4b8','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('8d7d0b1d75e84081','436684c4debe0344','reminder:2ac8de7dd13d51ca','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('54dedbcb6ac53d6e','436684c4debe0344','reminder:037ea4414ad2c2a9','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('eb015385d60a8e4f','436684c4debe0344','reminder:be9b75fbafe04946','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d3e4c52fa98cfa65','436684c4debe0344','reminder:5c1f187d13eb4d73','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b17d32f8329b1202','436684c4debe0344','reminder:92c550e04bffd8e5','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('ca719f004c94b575','436684c4debe0344','reminder:020368bcd7a8ed94','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b433e73f5142aed7','436684c4debe0344','reminder:45f10beb5c1b95b1','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b05773252575d00c','436684c4debe0344','reminder:c6aae8a3cc6783db','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('51d55509a79a425e','436684c4debe0344','reminder:c8d6910951a439d7','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('325c80da4c4c7c20','436684c4debe0344','reminder:6cfffe27a4fe632b','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f99b779dd7a5c562','436684c4debe0344','reminder:249cda132c8bf73f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('3ccf680c22145fad','436684c4debe0344','reminder:28f64a7c95c3e97f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('837f7a90d95c279f','436684c4debe0344','reminder:7cae853b2d834aa6','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('4d40aba293a2eb77','436684c4debe0344','reminder:efaba181f0f33954','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f3688cd0dfd67b92','436684c4debe0344','reminder:76dc0c236c29607d','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('677cc9675e64e6c0','436684c4debe0344','reminder:441235fb87ed4fc3','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('7d5a9b7a87d35edf','436684c4debe0344','reminder:cf04bcee038c1706','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('ce466c4affc37c9c','436684c4debe0344','reminder:339ee53b2e931748','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('38ca9921be1d60d1','436684c4debe0344','reminder:7bd3ccb04aa0600d','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f35351eb5ed23098','436684c4debe0344','reminder:de7ec7e9db94061f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('416b8ba8ecbfafdd','7b8bb7c11dc440b1','reminder:e5b75b89b1b094a2','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('ef13054e51711790','50b81ebcf431bdc9','reminder:d6cd120abdd09070','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('64c59113702e6f56','3b64d35fe848e69d','reminder:9eab93ec37516bcb','reminders.kind_undated','P3','call the bank','','2027-03-11 00:01:00.000000',0,1,1,0,'8764aef221444034','',0,128,'[[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "9eab93ec37516bcb", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9eab93ec37516bcb", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9eab93ec37516bcb", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "9eab93ec37516bcb", "until": "tomorrow"}, "intent": null}, "keep": false}]]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d97a7748596d13d7','7dc8bd7ffd183285','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('3f9a989b1505d77c','0ac763b890b29231','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f17ea5a1b471c114','488ced27e483fd7b','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f2c68e759e11957b','b302df81acaeec12','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('6c22ce379c3ff33e','274512cd4243e5c8','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('93350e494e80ab0d','8da39e4a6d67da16','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('aa69356e2b517624','b7902af464dab2c0','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
CREATE TABLE outbox (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	lane INTEGER NOT NULL, 
	sent JSON NOT NULL, 
	file BLOB, 
	CONSTRAINT pk_outbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_outbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE
);
CREATE TABLE pairingcode (
	code VARCHAR NOT NULL, 
	CONSTRAINT pk_pairingcode PRIMARY KEY (code)
);
CREATE TABLE passage (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	source_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	stop INTEGER NOT NULL, 
	place VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_passage PRIMARY KEY (id), 
	CONSTRAINT fk_passage_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passage_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "passage" VALUES('adcee76a1436ae48','2c789571a723c050','b2c1696b6518b9b8',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('393bd1ee3d134c17','2154f853b5b9bef3','9fd24a91b3c90cdc',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('cf431fed56f72cf4','a5d490b4190f1cce','e4893d344b2ca815',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('1f99052d34316ac3','db0e04b9a1cd25e6','5aa7481458c68cb7',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('8cbd55c06a21e6a9','dac40b3e3c88dd86','6472b7ded55560dc',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('c2373ee79edfa779','b76a8a39d7b8cda6','d572c4d0b54ac781',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('269dc991100ec172','d7568668c2bf1cd4','ca7893f4965afa90',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('08d6736c0e41b90b','5fb8b3a5b5b44100','0c77f46f4843da59',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('9f6c52a548d2fd6a','ba3441236e1eea55','3a38791e4e8263d4',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	timezone VARCHAR NOT NULL, 
	timezone_confirmed BOOLEAN NOT NULL, 
	language VARCHAR NOT NULL, 
	last_language VARCHAR NOT NULL, 
	date_order VARCHAR NOT NULL, 
	clock24 BOOLEAN NOT NULL, 
	region VARCHAR NOT NULL, 
	day_parts JSON NOT NULL, 
	project VARCHAR NOT NULL, 
	projects JSON NOT NULL, 
	last_account_id VARCHAR NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('7b8bb7c11dc440b1','reminder-rung',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','a3e6b36d7ae91212');
INSERT INTO "person" VALUES('82679c6d87a37e6b','reminder-repeat',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','be5c30f603e17ee9');
INSERT INTO "person" VALUES('e970188cbe7efe1c','reminder-done',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','3c854263c8f99ebf');
INSERT INTO "person" VALUES('50b81ebcf431bdc9','reminder-chinese',0,'2027-03-10 02:18:00.000000','',0,'','zh','',1,'','{}','','[]','1563d9129fb272b8');
INSERT INTO "person" VALUES('64aa712db0de6e2b','digest',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','f09e829067cd1aa7');
INSERT INTO "person" VALUES('ce87cbae6a0d3244','digest-settled',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','6bba6295d62d4ca3');
INSERT INTO "person" VALUES('436684c4debe0344','digest-long',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','87f93577af6a3653');
INSERT INTO "person" VALUES('0f76e1284a387aaa','watch-told',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','c145d98c28093416');
INSERT INTO "person" VALUES('1a1e701b8c425b7c','watch-muted',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,'','{}','','[]','511d27baf1743930');
INSERT INTO "person" VALUES('0feb5dfc17b68188','reminder-set',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','cba396253a072227');
INSERT INTO "person" VALUES('c6f13365ee24e632','reminder-priority',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','44cf94d0ea9b827d');
INSERT INTO "person" VALUES('17821e3030284f91','reminder-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','1f6f72977ec1cf7a');
INSERT INTO "person" VALUES('06aea99bb61d0358','reminder-cancelled',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3eba69af8581f4d3');
INSERT INTO "person" VALUES('f0a3d2dd2e0d35c0','reminder-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','6a7ccdffd09392d8');
INSERT INTO "person" VALUES('185b94a9886e774b','reminder-which',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','588cd2b969d303ca');
INSERT INTO "person" VALUES('3b64d35fe848e69d','reminder-when',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','8764aef221444034');
INSERT INTO "person" VALUES('5a0e6905a4fb25ff','reminder-what',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','b720cf3aabbf8b64');
INSERT INTO "person" VALUES('75ad406a5cc351da','reminder-all',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','818afbabb8bb79a4');
INSERT INTO "person" VALUES('ad75958fe188cbfe','focus',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','cea333b00f12976f');
INSERT INTO "person" VALUES('0ddb0bd842102504','quiet',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','7ca57dddb8455bda');
INSERT INTO "person" VALUES('f4bef0acefb92b17','list-added',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','41a252e1e0d2885f');
INSERT INTO "person" VALUES('388fed8a34926a2e','list-ticked',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','df7470c88e2d4e7b');
INSERT INTO "person" VALUES('b99d799ca6eccd2f','memory-kept',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','f1cbf764d27599c1');
INSERT INTO "person" VALUES('25854ce57a34a296','memory-dated',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','2ab8019a2db3de09');
INSERT INTO "person" VALUES('a09af5ea8aabb99d','memory-offered',0,'2027-03-11 00:01:00.000000','',0,'','zh','',1,'','{}','','[]','47c806b8ce7d2047');
INSERT INTO "person" VALUES('978469d30eaafdfc','memory-corrected',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','303f205355b73ce4');
INSERT INTO "person" VALUES('06a6b358fd7bee11','memory-conflict',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','4cc8e15937dcccfd');
INSERT INTO "person" VALUES('2fc8d682b6e20162','memory-secret',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','92bc6942d19527f9');
INSERT INTO "person" VALUES('4859766fc0543d12','memory-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','e5c40dfa2297c2da');
INSERT INTO "person" VALUES('afb6eaf03382733a','memory-shown',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','8d749e0e5911b6d0');
INSERT INTO "person" VALUES('7362a8c2d4e9f871','memory-edit',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','8cf83bab6a216137');
INSERT INTO "person" VALUES('37870ed41a4cfa5f','memory-forget',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','833a3d0f56f199bd');
INSERT INTO "person" VALUES('e70ffcad295d26c4','project-new',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','Garden','["Garden"]','972222136a2064d4');
INSERT INTO "person" VALUES('a5ee7508b40fcbdf','project-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','Work','["Garden", "Work"]','251b1c0e86e3ac25');
INSERT INTO "person" VALUES('3c0341282db93cbd','project-kept',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','Garden','["Garden"]','c2a3f8561a075e10');
INSERT INTO "person" VALUES('4d595bcc8202d817','project-move',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','Work','["Garden", "Work"]','dc0490f4169e7ea4');
INSERT INTO "person" VALUES('9f7e62a93a8738cf','project-others',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','Work','["Garden", "Work"]','ee16077de5cc1a69');
INSERT INTO "person" VALUES('2c789571a723c050','source-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','e4d7cba037a6adc5');
INSERT INTO "person" VALUES('2154f853b5b9bef3','source-found',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','270968d9ace03a6d');
INSERT INTO "person" VALUES('a5d490b4190f1cce','source-dates',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','324e32e97a352cf6');
INSERT INTO "person" VALUES('db0e04b9a1cd25e6','source-opened',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','e15271d17a16e68b');
INSERT INTO "person" VALUES('dac40b3e3c88dd86','source-delete',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','6c29a5030e4c7d09');
INSERT INTO "person" VALUES('b76a8a39d7b8cda6','draft',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','1353a93ffc9d50fc');
INSERT INTO "person" VALUES('d7568668c2bf1cd4','draft-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3776b8f691337304');
INSERT INTO "person" VALUES('5fb8b3a5b5b44100','draft-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','8c9c1aa79fd515e3');
INSERT INTO "person" VALUES('7dc8bd7ffd183285','event-added',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','401f3357ef29ae1a');
INSERT INTO "person" VALUES('0ac763b890b29231','event-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','d88aebf23d5ffb61');
INSERT INTO "person" VALUES('488ced27e483fd7b','event-cancelled',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','6f0733b6b63e66a8');
INSERT INTO "person" VALUES('b302df81acaeec12','event-which',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3c0e5110ff8005f6');
INSERT INTO "person" VALUES('b2fb7c712c774ddd','event-when',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','a88a9556d5b59d51');
INSERT INTO "person" VALUES('9eb7eed0bb96d46d','watch-set',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','6d6b27c40b8f4052');
INSERT INTO "person" VALUES('a7512c87c4748bb4','watch-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','1ce81e36c05be212');
INSERT INTO "person" VALUES('1161ba0e8ddb3e7e','watch-no-mail',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3be4bb5db873490b');
INSERT INTO "person" VALUES('274512cd4243e5c8','routine-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','ce1345a22c098132');
INSERT INTO "person" VALUES('8da39e4a6d67da16','routine-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','4bfc62a8b8f387ba');
INSERT INTO "person" VALUES('b7902af464dab2c0','routine-deleted',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','9573749b5d40027a');
INSERT INTO "person" VALUES('ba3441236e1eea55','routine-find',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','2f0e36578ca41f7a');
INSERT INTO "person" VALUES('118720556a78d5b6','routine-list-shown',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','495c7f999d395791');
INSERT INTO "person" VALUES('9475487f9edd060b','settings',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','b3164e88ce59a5fc');
INSERT INTO "person" VALUES('4542cfb423072d4d','zone-asked',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','f1ece07304d8087b');
INSERT INTO "person" VALUES('4fdeffacde69b207','zone-typed',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','40e9d7bf75843e16');
INSERT INTO "person" VALUES('dfad014fcefd4b15','zone-offered',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','c0635b2cd49c16c4');
INSERT INTO "person" VALUES('e403c1fdb8939de0','erase',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','b5b3f25cb455d923');
INSERT INTO "person" VALUES('57d03647b9d446e9','script',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','2645dbc8631c1dd6');
INSERT INTO "person" VALUES('d2e6c894e672dd77','mail',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','32a229b7e5ce8b2c');
INSERT INTO "person" VALUES('f32bf451777832e2','invitation',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','000fddd9b8580c91');
INSERT INTO "person" VALUES('4dac14127e726d3e','file-trashed',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','157d957c70edec2a');
INSERT INTO "person" VALUES('6c35ebfcc3abf824','file-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','b113be4d7dc206fd');
INSERT INTO "person" VALUES('bc575d8907acbbc5','model-away',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3ccca605f3276e95');
INSERT INTO "person" VALUES('432230b176926f49','model-card',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','ffce4bdebd5d6878');
INSERT INTO "person" VALUES('42ff660b0730be5f','task-done',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','d84f3750b688e09c');
INSERT INTO "person" VALUES('ae1deec33a01c7fd','task-comment',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','61c0313c03d6908f');
INSERT INTO "person" VALUES('4520e89421533c55','task-commenting',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','406dc1df0962f27a');
INSERT INTO "person" VALUES('5555026257b49889','task-question',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3f7e68f8f3505a3a');
INSERT INTO "person" VALUES('0d516a161d921797','task-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','a0af47bc13c1b039');
INSERT INTO "person" VALUES('ba2410785adefe1e','task-discard',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,'','{}','','[]','3db035ba315d3a75');
CREATE TABLE reminder (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	sort VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	priority_named BOOLEAN NOT NULL, 
	due DATETIME, 
	day DATE, 
	rule VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	deadline BOOLEAN NOT NULL, 
	status VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	armed BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	fired_at DATETIME, 
	unanswered BOOLEAN NOT NULL, 
	alerts INTEGER NOT NULL, 
	again VARCHAR NOT NULL, 
	again_at DATETIME, 
	CONSTRAINT pk_reminder PRIMARY KEY (id), 
	CONSTRAINT fk_reminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reminder_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "reminder" VALUES('e5b75b89b1b094a2','7b8bb7c11dc440b1','call the bank','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','tomorrow at 8am',0,'open','a3e6b36d7ae91212','',0,1,'2027-03-10 02:18:00.000000',0,0,'2027-03-11 00:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('05e8f5e8e9b1d310','82679c6d87a37e6b','take my pills','','reminder','P0',0,'2027-03-12 00:00:00.000000',NULL,'DTSTART:20270311T080000
RRULE:FREQ=DAILY','every day at 8am',0,'open','be5c30f603e17ee9','',0,3,'2027-03-10 02:18:00.000000',1,0,'2027-03-11 00:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('9c9baa788a143349','e970188cbe7efe1c','call the bank','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','tomorrow at 8am',0,'done','3c854263c8f99ebf','',0,5,'2027-03-10 02:18:00.000000',0,0,'2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "reminder" VALUES('d6cd120abdd09070','50b81ebcf431bdc9','给银行打电话','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','明天早上八点',0,'open','1563d9129fb272b8','',0,7,'2027-03-10 02:18:00.000000',0,0,'2027-03-11 00:00:00.000000',1,0,'',NULL);
INSERT INTO "reminder" VALUES('db8461785337ff43','64aa712db0de6e2b','pay the rent','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','f09e829067cd1aa7','',0,9,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('379c63b7f9cb9b38','64aa712db0de6e2b','pay the gas','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','f09e829067cd1aa7','',0,11,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('52d04a2f45154a31','64aa712db0de6e2b','pay the vet','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','f09e829067cd1aa7','',0,13,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('5ceee40966c78aae','ce87cbae6a0d3244','pay the rent','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'done','6bba6295d62d4ca3','',0,15,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL);
INSERT INTO "reminder" VALUES('0bbd1191c06ba4b8','ce87cbae6a0d3244','pay the gas','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'done','6bba6295d62d4ca3','',0,17,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL);
INSERT INTO "reminder" VALUES('5882122fa900106d','ce87cbae6a0d3244','pay the vet','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'done','6bba6295d62d4ca3','',0,19,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL);
INSERT INTO "reminder" VALUES('f3dd556ce3d90bd9','436684c4debe0344','pack box 0x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,21,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('096e25c6da370dd5','436684c4debe0344','pack box 1x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,23,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('b975026faef9828d','436684c4debe0344','pack box 2x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,25,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('f5ad6a7197497623','436684c4debe0344','pack box 3x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,27,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('aff273dab0d871fa','436684c4debe0344','pack box 4x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,29,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('a1acda9fb25be9f6','436684c4debe0344','pack box 5x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,31,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('9ecd536c71b6e53f','436684c4debe0344','pack box 6x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,33,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('e57d260e53c73e0a','436684c4debe0344','pack box 7x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,35,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('7539add815b73b61','436684c4debe0344','pack box 8x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,37,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('f2f84cb5e5f1c905','436684c4debe0344','pack box 9x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,39,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('3a6e0772f0c851e8','436684c4debe0344','pack box 10x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,41,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('964c23ca0752e4b8','436684c4debe0344','pack box 11x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,43,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('2ac8de7dd13d51ca','436684c4debe0344','pack box 12x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,45,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('037ea4414ad2c2a9','436684c4debe0344','pack box 13x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,47,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('be9b75fbafe04946','436684c4debe0344','pack box 14x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,49,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('5c1f187d13eb4d73','436684c4debe0344','pack box 15x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,51,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('92c550e04bffd8e5','436684c4debe0344','pack box 16x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,53,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('020368bcd7a8ed94','436684c4debe0344','pack box 17x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,55,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('45f10beb5c1b95b1','436684c4debe0344','pack box 18x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,57,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('c6aae8a3cc6783db','436684c4debe0344','pack box 19x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,59,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('c8d6910951a439d7','436684c4debe0344','pack box 20x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,61,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('6cfffe27a4fe632b','436684c4debe0344','pack box 21x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,63,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('249cda132c8bf73f','436684c4debe0344','pack box 22x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,65,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('28f64a7c95c3e97f','436684c4debe0344','pack box 23x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,67,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('7cae853b2d834aa6','436684c4debe0344','pack box 24x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,69,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('efaba181f0f33954','436684c4debe0344','pack box 25x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,71,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('76dc0c236c29607d','436684c4debe0344','pack box 26x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,73,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('441235fb87ed4fc3','436684c4debe0344','pack box 27x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,75,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('cf04bcee038c1706','436684c4debe0344','pack box 28x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,77,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('339ee53b2e931748','436684c4debe0344','pack box 29x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,79,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('7bd3ccb04aa0600d','436684c4debe0344','pack box 30x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,81,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('de7ec7e9db94061f','436684c4debe0344','pack box 31x','','reminder','P1',0,NULL,'2027-03-11','','tomorrow',0,'open','87f93577af6a3653','',0,83,'2027-03-10 02:18:00.000000',0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000');
INSERT INTO "reminder" VALUES('c4961d23be0934eb','0feb5dfc17b68188','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'open','cba396253a072227','',0,104,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('71f3282da90e9806','c6f13365ee24e632','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'open','44cf94d0ea9b827d','',0,106,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('dd190be635ea1771','17821e3030284f91','call the bank','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','at 3pm',0,'open','1f6f72977ec1cf7a','',0,110,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('5ce1686b6651e296','06aea99bb61d0358','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'cancelled','3eba69af8581f4d3','',0,114,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('8b5080d67279e1f5','f0a3d2dd2e0d35c0','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'open','6a7ccdffd09392d8','',0,118,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('3d2896f8c36132b2','185b94a9886e774b','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'open','588cd2b969d303ca','',0,122,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('541af93389229cd3','185b94a9886e774b','write to the bank','','reminder','P0',0,'2027-03-11 09:00:00.000000',NULL,'','at 5pm',0,'open','588cd2b969d303ca','',0,124,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('9eab93ec37516bcb','3b64d35fe848e69d','call the bank','','reminder','P3',0,NULL,NULL,'','',0,'open','8764aef221444034','',0,128,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'undated','2027-03-18 00:01:00.000000');
INSERT INTO "reminder" VALUES('7411926d187b7b22','75ad406a5cc351da','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','at 3pm',0,'cancelled','818afbabb8bb79a4','',0,132,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('a679ee1111e7023b','75ad406a5cc351da','pay the rent','','reminder','P1',0,NULL,'2027-03-12','','tomorrow',0,'cancelled','818afbabb8bb79a4','',0,134,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('c1e0b7a3dc19ee46','75ad406a5cc351da','pay the gas','','reminder','P1',0,NULL,'2027-03-12','','tomorrow',0,'cancelled','818afbabb8bb79a4','',0,136,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('b304f21c80657c7f','75ad406a5cc351da','pay the vet','','reminder','P1',0,NULL,'2027-03-12','','tomorrow',0,'cancelled','818afbabb8bb79a4','',0,138,'2027-03-11 00:01:00.000000',0,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('fdcdaa684e5abd47','42ff660b0730be5f','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','at 4pm',0,'open','d84f3750b688e09c','',0,400,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('a3f0a9345bdb5971','ae1deec33a01c7fd','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','at 4pm',0,'open','61c0313c03d6908f','',0,408,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
INSERT INTO "reminder" VALUES('492381b205f945e8','4520e89421533c55','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','at 4pm',0,'open','406dc1df0962f27a','',0,419,'2027-03-11 00:01:00.000000',1,0,NULL,0,0,'',NULL);
CREATE TABLE rhythm (
	person_id VARCHAR NOT NULL, 
	quiet_from TIME NOT NULL, 
	quiet_until TIME NOT NULL, 
	digest_at TIME NOT NULL, 
	digest_days VARCHAR NOT NULL, 
	focus_from DATETIME, 
	focus_until DATETIME, 
	last_batch DATETIME, 
	CONSTRAINT pk_rhythm PRIMARY KEY (person_id), 
	CONSTRAINT fk_rhythm_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "rhythm" VALUES('ad75958fe188cbfe','22:00:00.000000','08:00:00.000000','08:00:00.000000','0123456','2027-03-11 00:01:00.000000','2027-03-11 02:01:00.000000',NULL);
INSERT INTO "rhythm" VALUES('0ddb0bd842102504','23:00:00.000000','07:00:00.000000','08:00:00.000000','0123456',NULL,NULL,NULL);
CREATE TABLE routine (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	steps JSON NOT NULL, 
	rule VARCHAR NOT NULL, 
	"trigger" JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	paused BOOLEAN NOT NULL, 
	next_at DATETIME, 
	asked BOOLEAN NOT NULL, 
	news VARCHAR NOT NULL, 
	runs INTEGER NOT NULL, 
	as_of DATETIME, 
	waits_for VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	began_at DATETIME, 
	failures INTEGER NOT NULL, 
	fault VARCHAR NOT NULL, 
	CONSTRAINT pk_routine PRIMARY KEY (id), 
	CONSTRAINT fk_routine_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_routine_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "routine" VALUES('0ea4fbf88cadfc1c','274512cd4243e5c8',316,'ce1345a22c098132','','/agenda Friday','[{"tool": "show_agenda", "args": {"when": "Friday"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('0b31c807125f6317','8da39e4a6d67da16',322,'4bfc62a8b8f387ba','','/agenda Friday','[{"tool": "show_agenda", "args": {"when": "Friday"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('88f65b127e8ea808','ba3441236e1eea55',340,'2f0e36578ca41f7a','','/find irises','[{"tool": "find", "args": {"query": "irises"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('47c9ead748257f62','118720556a78d5b6',346,'495c7f999d395791','','show my groceries list','[{"tool": "show_list", "args": {"name": "shopping"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
CREATE TABLE search_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	state INTEGER NOT NULL, 
	project VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	ref VARCHAR NOT NULL, 
	speaker VARCHAR NOT NULL, 
	thread VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	importance FLOAT NOT NULL, 
	outside BOOLEAN NOT NULL, 
	embedding_model VARCHAR NOT NULL, 
	terms VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	embedding BLOB, 
	CONSTRAINT pk_search_entry PRIMARY KEY (id), 
	CONSTRAINT fk_search_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "search_entry" VALUES('91d3cd418145b6b4','b99d799ca6eccd2f','memory','a5298370cc65880c',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('0133dc5c2a279b0e','25854ce57a34a296','memory','cb802d454b4a86dd',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' i have a dentist appoint on friday at 3 pm ','I have a dentist appointment on Friday at 3pm',NULL);
INSERT INTO "search_entry" VALUES('65e361f2171af31d','978469d30eaafdfc','memory','71a42108c354fc00',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' the spare key is with sam now ','the spare key is with Sam now',NULL);
INSERT INTO "search_entry" VALUES('651b12990d182b76','06a6b358fd7bee11','memory','1cb7bc2c1d809c6a',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' my dentist is dr lee ','my dentist is Dr Lee',NULL);
INSERT INTO "search_entry" VALUES('d4d62df6c60cd749','06a6b358fd7bee11','memory','0c16bf54e60ca082',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' my dentist is dr novak ','my dentist is Dr Novak',NULL);
INSERT INTO "search_entry" VALUES('d61cf835075b298a','4859766fc0543d12','memory','7ab335a2d2e1b9c0',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' box b is full ','box b is full',NULL);
INSERT INTO "search_entry" VALUES('5824df1e045d8f28','4859766fc0543d12','memory','f8cb5b6cdd936a7c',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' box c is full ','box c is full',NULL);
INSERT INTO "search_entry" VALUES('0ab16b5242433f4d','4859766fc0543d12','memory','d9a87ff94ed46622',0,'','2027-03-11 00:01:00.000000','','','',3,0.5,0,'',' box d is full ','box d is full',NULL);
INSERT INTO "search_entry" VALUES('10b1f716d6929507','4859766fc0543d12','memory','7179e0847c99acee',0,'','2027-03-11 00:01:00.000000','','','',4,0.5,0,'',' box e is full ','box e is full',NULL);
INSERT INTO "search_entry" VALUES('183c7952c8133a78','4859766fc0543d12','memory','e0061472833b5834',0,'','2027-03-11 00:01:00.000000','','','',5,0.5,0,'',' box f is full ','box f is full',NULL);
INSERT INTO "search_entry" VALUES('5c1a1075499fa484','4859766fc0543d12','memory','3d0fc01849dd8bb0',0,'','2027-03-11 00:01:00.000000','','','',6,0.5,0,'',' box g is full ','box g is full',NULL);
INSERT INTO "search_entry" VALUES('7459df42a53b018a','4859766fc0543d12','memory','c45b902fdafec145',0,'','2027-03-11 00:01:00.000000','','','',7,0.5,0,'',' box h is full ','box h is full',NULL);
INSERT INTO "search_entry" VALUES('d470ab8183dd86a8','4859766fc0543d12','memory','0fae69483f21bd44',0,'','2027-03-11 00:01:00.000000','','','',8,0.5,0,'',' box j is full ','box j is full',NULL);
INSERT INTO "search_entry" VALUES('de5443f20fa21ef0','4859766fc0543d12','memory','d5429ef1bfda8a47',0,'','2027-03-11 00:01:00.000000','','','',9,0.5,0,'',' box k is full ','box k is full',NULL);
INSERT INTO "search_entry" VALUES('05101aff9035ead1','4859766fc0543d12','memory','41d4b706b2a61e65',0,'','2027-03-11 00:01:00.000000','','','',10,0.5,0,'',' box l is full ','box l is full',NULL);
INSERT INTO "search_entry" VALUES('2ddd21df1a20016d','4859766fc0543d12','memory','03a6a1c6e0b77bc7',0,'','2027-03-11 00:01:00.000000','','','',11,0.5,0,'',' box m is full ','box m is full',NULL);
INSERT INTO "search_entry" VALUES('b89b110b81df9601','4859766fc0543d12','memory','c904c321bc652b90',0,'','2027-03-11 00:01:00.000000','','','',12,0.5,0,'',' box n is full ','box n is full',NULL);
INSERT INTO "search_entry" VALUES('39f34f399cfccc81','afb6eaf03382733a','memory','142b88c3b19358d9',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('9b5e3dc529235bff','7362a8c2d4e9f871','memory','e11d85f018f63fe9',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('48a2cd91f4a639d1','37870ed41a4cfa5f','memory','6710387fa958f003',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('bd8b83af94928ebb','3c0341282db93cbd','memory','eb56ba256b41d348',0,'Garden','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('1a98f242e3c62bde','4d595bcc8202d817','memory','aa8ce5be252b7b57',0,'Work','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('9c27659aaa856a8d','9f7e62a93a8738cf','memory','49778f41caae54a5',0,'Garden','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('e86bd5bf823d4adf','2c789571a723c050','passage','adcee76a1436ae48',0,'','2027-03-11 00:01:00.000000','','','b2c1696b6518b9b8',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('bf4d9718c30c43eb','2154f853b5b9bef3','passage','393bd1ee3d134c17',0,'','2027-03-11 00:01:00.000000','','','9fd24a91b3c90cdc',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('6241648f868361f9','a5d490b4190f1cce','passage','cf431fed56f72cf4',0,'','2027-03-11 00:01:00.000000','','','e4893d344b2ca815',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('137a9d66d47a559e','db0e04b9a1cd25e6','passage','1f99052d34316ac3',0,'','2027-03-11 00:01:00.000000','','','5aa7481458c68cb7',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('bdcf18affe96d236','dac40b3e3c88dd86','passage','8cbd55c06a21e6a9',0,'','2027-03-11 00:01:00.000000','','','6472b7ded55560dc',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('c6db852edd6f440a','b76a8a39d7b8cda6','passage','c2373ee79edfa779',0,'','2027-03-11 00:01:00.000000','','','d572c4d0b54ac781',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('79ccabb6758dbe31','d7568668c2bf1cd4','passage','269dc991100ec172',0,'','2027-03-11 00:01:00.000000','','','ca7893f4965afa90',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('61cabd8632a87441','5fb8b3a5b5b44100','passage','08d6736c0e41b90b',0,'','2027-03-11 00:01:00.000000','','','0c77f46f4843da59',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('aeeba2d1c0375b03','ba3441236e1eea55','passage','9f6c52a548d2fd6a',0,'','2027-03-11 00:01:00.000000','','','3a38791e4e8263d4',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('c6bd64545c1398bd','e403c1fdb8939de0','memory','7151ba6714d2acf4',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('ceeafd165303096b','d2e6c894e672dd77','memory','1beddd7b869e0320',0,'','2027-03-11 00:01:00.000000','','','',1,0.7,0,'',' dana s email is dana client exampl ','Dana''s email is dana@client.example',NULL);
INSERT INTO "search_entry" VALUES('a1a9ef3a2cec251b','f32bf451777832e2','memory','eee33d52f59845c3',0,'','2027-03-11 00:01:00.000000','','','',1,0.7,0,'',' dana s email is dana client exampl ','Dana''s email is dana@client.example',NULL);
INSERT INTO "search_entry" VALUES('60b76c3ab0eacab5','432230b176926f49','memory','7ef8419ffd4393f3',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
CREATE TABLE search_removal (
	id VARCHAR NOT NULL, 
	CONSTRAINT pk_search_removal PRIMARY KEY (id)
);
INSERT INTO "search_removal" VALUES('dd73373b0defd122');
INSERT INTO "search_removal" VALUES('795011df2628b0d3');
CREATE TABLE source (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	origin_id INTEGER, 
	version INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_source PRIMARY KEY (id), 
	CONSTRAINT uq_source_person_id_key UNIQUE (person_id, "key"), 
	CONSTRAINT fk_source_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "source" VALUES('b2c1696b6518b9b8','2c789571a723c050','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',244,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('9fd24a91b3c90cdc','2154f853b5b9bef3','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',246,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('e4893d344b2ca815','a5d490b4190f1cce','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',250,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('5aa7481458c68cb7','db0e04b9a1cd25e6','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',254,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('6472b7ded55560dc','dac40b3e3c88dd86','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',260,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('d572c4d0b54ac781','b76a8a39d7b8cda6','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',268,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('ca7893f4965afa90','d7568668c2bf1cd4','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',272,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('0c77f46f4843da59','5fb8b3a5b5b44100','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',278,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('3a38791e4e8263d4','ba3441236e1eea55','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',338,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
CREATE TABLE source_original (
	source_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_source_original PRIMARY KEY (source_id), 
	CONSTRAINT fk_source_original_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_original_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE source_version (
	source_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	layout JSON NOT NULL, 
	CONSTRAINT pk_source_version PRIMARY KEY (source_id, number), 
	CONSTRAINT fk_source_version_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "source_version" VALUES('b2c1696b6518b9b8',1,'2c789571a723c050','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('9fd24a91b3c90cdc',1,'2154f853b5b9bef3','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('e4893d344b2ca815',1,'a5d490b4190f1cce','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('5aa7481458c68cb7',1,'db0e04b9a1cd25e6','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('6472b7ded55560dc',1,'dac40b3e3c88dd86','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('d572c4d0b54ac781',1,'b76a8a39d7b8cda6','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('ca7893f4965afa90',1,'d7568668c2bf1cd4','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('0c77f46f4843da59',1,'5fb8b3a5b5b44100','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('3a38791e4e8263d4',1,'ba3441236e1eea55','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
CREATE TABLE spending (
	person_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	steps INTEGER NOT NULL, 
	seconds FLOAT NOT NULL, 
	CONSTRAINT pk_spending PRIMARY KEY (person_id, day), 
	CONSTRAINT fk_spending_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "spending" VALUES('4dac14127e726d3e','2027-03-11',2,200,0,0.0);
INSERT INTO "spending" VALUES('6c35ebfcc3abf824','2027-03-11',2,200,0,0.0);
INSERT INTO "spending" VALUES('bc575d8907acbbc5','2027-03-11',1,0,0,0.0);
INSERT INTO "spending" VALUES('432230b176926f49','2027-03-11',1,100,0,0.0);
INSERT INTO "spending" VALUES('42ff660b0730be5f','2027-03-11',5,500,1,5.81684879000249566161e-01);
INSERT INTO "spending" VALUES('ae1deec33a01c7fd','2027-03-11',5,500,1,3.93309645000044838525e-01);
INSERT INTO "spending" VALUES('4520e89421533c55','2027-03-11',5,500,1,3.83455201000288070645e-01);
INSERT INTO "spending" VALUES('5555026257b49889','2027-03-11',1,100,0,1.74687690999917322187e-01);
INSERT INTO "spending" VALUES('0d516a161d921797','2027-03-11',1,100,0,1.62021481000010680872e-01);
INSERT INTO "spending" VALUES('ba2410785adefe1e','2027-03-11',1,100,0,8.14743140001610299805e-02);
CREATE TABLE stance (
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	digest_only BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stance PRIMARY KEY (person_id, kind), 
	CONSTRAINT fk_stance_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "stance" VALUES('1a1e701b8c425b7c','watches.kind_event',1,'2027-03-11 00:01:00.000000');
CREATE TABLE stranger (
	digest VARCHAR NOT NULL, 
	guesses INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stranger PRIMARY KEY (digest)
);
CREATE TABLE task (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	goal VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	about JSON NOT NULL, 
	brief JSON NOT NULL, 
	question VARCHAR NOT NULL, 
	answer VARCHAR, 
	stages JSON NOT NULL, 
	stage INTEGER NOT NULL, 
	waits_for VARCHAR NOT NULL, 
	pause VARCHAR NOT NULL, 
	idle_rounds INTEGER NOT NULL, 
	spent JSON NOT NULL, 
	spent_before JSON NOT NULL, 
	waived_on VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	gaps JSON NOT NULL, 
	reflection JSON NOT NULL, 
	lesson_id VARCHAR NOT NULL, 
	rating VARCHAR NOT NULL, 
	comment VARCHAR NOT NULL, 
	status_id INTEGER, 
	status_hash VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_task PRIMARY KEY (id), 
	CONSTRAINT fk_task_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_task_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_task_status_id FOREIGN KEY(status_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "task" VALUES('3d63ad597e351576','42ff660b0730be5f',400,'d84f3750b688e09c','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:fdcdaa684e5abd47"]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','',NULL,'[{"title": "Remind", "by": "schedule", "plans": 1, "handover": "The client is Acme.", "report": {"findings": "Acme cares about cost", "gaps": []}}]',1,'','',0,'{"calls": 5, "tokens": 500, "steps": 1, "seconds": 0.5816848790002496}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','','',401,'eaeb1d023b29104d','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('22ee5c3870c7bff3','ae1deec33a01c7fd',408,'61c0313c03d6908f','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:a3f0a9345bdb5971"]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','',NULL,'[{"title": "Remind", "by": "schedule", "plans": 1, "handover": "The client is Acme.", "report": {"findings": "Acme cares about cost", "gaps": []}}]',1,'','',0,'{"calls": 5, "tokens": 500, "steps": 1, "seconds": 0.39330964500004484}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','thumbs_down','',409,'930810ef1b33d9ea','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('a83edbdeaa6f0ef8','4520e89421533c55',419,'406dc1df0962f27a','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:492381b205f945e8"]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','',NULL,'[{"title": "Remind", "by": "schedule", "plans": 1, "handover": "The client is Acme.", "report": {"findings": "Acme cares about cost", "gaps": []}}]',1,'','',0,'{"calls": 5, "tokens": 500, "steps": 1, "seconds": 0.38345520100028807}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','thumbs_down','',420,'939fb830d954f4db','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('5efe84ea329c59a7','5555026257b49889',432,'3f7e68f8f3505a3a','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.17468769099991732}','{}','','','[]','{}','','','',433,'8b9ceb139ce728db','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('5aeed19d32b14ecc','0d516a161d921797',436,'a0af47bc13c1b039','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.16202148100001068}','{}','','','[]','{}','','','',437,'95c8023269bf2d0c','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('7a6e8ec544a2c63e','ba2410785adefe1e',442,'3db035ba315d3a75','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{"goal": "Be ready", "constraints": ["under an hour"], "expected": "a brief"}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.08147431400016103}','{}','','','[]','{}','','','',443,'71f753014aa702ac','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
CREATE TABLE taskstep (
	task_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	stage INTEGER NOT NULL, 
	aim VARCHAR NOT NULL, 
	expects VARCHAR NOT NULL, 
	tools JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	proposed JSON NOT NULL, 
	calls JSON NOT NULL, 
	line VARCHAR NOT NULL, 
	CONSTRAINT pk_taskstep PRIMARY KEY (task_id, number), 
	CONSTRAINT fk_taskstep_task_id FOREIGN KEY(task_id) REFERENCES task (id) ON DELETE CASCADE, 
	CONSTRAINT fk_taskstep_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "taskstep" VALUES('3d63ad597e351576',1,'42ff660b0730be5f',0,'Set a reminder','','["create_reminder"]','done',1,'[]','[{"id": "t3d63ad597e351576.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','as planned');
INSERT INTO "taskstep" VALUES('22ee5c3870c7bff3',1,'ae1deec33a01c7fd',0,'Set a reminder','','["create_reminder"]','done',1,'[]','[{"id": "t22ee5c3870c7bff3.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','as planned');
INSERT INTO "taskstep" VALUES('a83edbdeaa6f0ef8',1,'4520e89421533c55',0,'Set a reminder','','["create_reminder"]','done',1,'[]','[{"id": "ta83edbdeaa6f0ef8.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','as planned');
CREATE TABLE told (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	interrupted BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	outcome VARCHAR NOT NULL, 
	message_id INTEGER, 
	CONSTRAINT pk_told PRIMARY KEY (id), 
	CONSTRAINT fk_told_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_told_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "told" VALUES('1db8cd99b6fadc3f','7b8bb7c11dc440b1','reminders.kind_moment','reminder:e5b75b89b1b094a2','2027-03-11 00:00:00.000000',1,1,'',93);
INSERT INTO "told" VALUES('a825609f8b0bde73','82679c6d87a37e6b','reminders.kind_moment','reminder:05e8f5e8e9b1d310','2027-03-11 00:00:00.000000',1,1,'',94);
INSERT INTO "told" VALUES('e2a24682e2f8a29e','e970188cbe7efe1c','reminders.kind_moment','reminder:9c9baa788a143349','2027-03-11 00:00:00.000000',1,1,'done',95);
INSERT INTO "told" VALUES('3f85c2e0f22d9ebd','50b81ebcf431bdc9','reminders.kind_moment','reminder:d6cd120abdd09070','2027-03-11 00:00:00.000000',1,1,'',96);
INSERT INTO "told" VALUES('5721882befad7240','0f76e1284a387aaa','watches.kind_event','watch:0f2816e0c034c36b:fc67d758cb91f1e4','2027-03-11 00:00:00.000000',1,0,'',97);
INSERT INTO "told" VALUES('36c693a8050b9327','1a1e701b8c425b7c','watches.kind_event','watch:1d1c6867e463504d:627d1ce06585faf6','2027-03-11 00:00:00.000000',1,0,'muted',98);
INSERT INTO "told" VALUES('8b25043c4a5e7ea6','64aa712db0de6e2b','reminders.kind_day','reminder:db8461785337ff43','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('c102581564d963ff','64aa712db0de6e2b','reminders.kind_day','reminder:379c63b7f9cb9b38','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('72b7030100e08913','64aa712db0de6e2b','reminders.kind_day','reminder:52d04a2f45154a31','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9bde6dc1378195b3','ce87cbae6a0d3244','reminders.kind_day','reminder:5ceee40966c78aae','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('00b44a1ecf0a9ca5','ce87cbae6a0d3244','reminders.kind_day','reminder:0bbd1191c06ba4b8','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('249617c667f4650a','ce87cbae6a0d3244','reminders.kind_day','reminder:5882122fa900106d','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('4e4c5ffdc26264df','436684c4debe0344','reminders.kind_day','reminder:f3dd556ce3d90bd9','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('855bf602a9476382','436684c4debe0344','reminders.kind_day','reminder:096e25c6da370dd5','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('334ac02669ee3baa','436684c4debe0344','reminders.kind_day','reminder:b975026faef9828d','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('c3fec65935ece950','436684c4debe0344','reminders.kind_day','reminder:f5ad6a7197497623','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('7d614dfe544797cb','436684c4debe0344','reminders.kind_day','reminder:aff273dab0d871fa','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('de5f11598fad126a','436684c4debe0344','reminders.kind_day','reminder:a1acda9fb25be9f6','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9a48ae5041e967d8','436684c4debe0344','reminders.kind_day','reminder:9ecd536c71b6e53f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('51381541fa5bec2f','436684c4debe0344','reminders.kind_day','reminder:e57d260e53c73e0a','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('79801893f55babbb','436684c4debe0344','reminders.kind_day','reminder:7539add815b73b61','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('a2db7f1701e92119','436684c4debe0344','reminders.kind_day','reminder:f2f84cb5e5f1c905','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('bb3cf657bc45ce54','436684c4debe0344','reminders.kind_day','reminder:3a6e0772f0c851e8','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('a4ffa2bb0154d1c1','436684c4debe0344','reminders.kind_day','reminder:964c23ca0752e4b8','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('5e07d110029b3493','436684c4debe0344','reminders.kind_day','reminder:2ac8de7dd13d51ca','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('6051c69ff14c97f4','436684c4debe0344','reminders.kind_day','reminder:037ea4414ad2c2a9','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('facb611074cc8df3','436684c4debe0344','reminders.kind_day','reminder:be9b75fbafe04946','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('82072122b75eaa14','436684c4debe0344','reminders.kind_day','reminder:5c1f187d13eb4d73','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('8da9a4672f8a3820','436684c4debe0344','reminders.kind_day','reminder:92c550e04bffd8e5','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('abd5a0742d9d9487','436684c4debe0344','reminders.kind_day','reminder:020368bcd7a8ed94','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('d5d715cae26f7901','436684c4debe0344','reminders.kind_day','reminder:45f10beb5c1b95b1','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('48f06b748eb67394','436684c4debe0344','reminders.kind_day','reminder:c6aae8a3cc6783db','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('7a8ba6a4a867484b','436684c4debe0344','reminders.kind_day','reminder:c8d6910951a439d7','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('77e86bcb1d49f300','436684c4debe0344','reminders.kind_day','reminder:6cfffe27a4fe632b','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('29545c14a860f3b5','436684c4debe0344','reminders.kind_day','reminder:249cda132c8bf73f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('e50483c90e2bb223','436684c4debe0344','reminders.kind_day','reminder:28f64a7c95c3e97f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('cadf913d175b5090','436684c4debe0344','reminders.kind_day','reminder:7cae853b2d834aa6','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('ffaf4ebadc14606e','436684c4debe0344','reminders.kind_day','reminder:efaba181f0f33954','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9c16b4c40fbf0eaf','436684c4debe0344','reminders.kind_day','reminder:76dc0c236c29607d','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9d32376dd01eaac1','436684c4debe0344','reminders.kind_day','reminder:441235fb87ed4fc3','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('98cfed22efbd7e81','436684c4debe0344','reminders.kind_day','reminder:cf04bcee038c1706','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('90105371993e51a9','436684c4debe0344','reminders.kind_day','reminder:339ee53b2e931748','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('b74ec49d0c93bda2','436684c4debe0344','reminders.kind_day','reminder:7bd3ccb04aa0600d','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('a8032ceb608b9c56','436684c4debe0344','reminders.kind_day','reminder:de7ec7e9db94061f','2027-03-11 00:00:00.000000',0,0,'',NULL);
CREATE TABLE toolcall (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	stage VARCHAR NOT NULL, 
	outcome JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_toolcall PRIMARY KEY (id), 
	CONSTRAINT fk_toolcall_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_toolcall_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "toolcall" VALUES('m382_0_0','4dac14127e726d3e',382,'write_file','{"path": "plan.md", "content": "# One"}','finished','{"reply": null, "data": "Saved in your workspace as plan.md", "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Saved in your workspace as plan.md", "about": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('m389_0_0','6c35ebfcc3abf824',389,'write_file','{"path": "plan.md", "content": "# One"}','finished','{"reply": null, "data": "Saved in your workspace as plan.md", "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Saved in your workspace as plan.md", "about": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('m398_0_0','432230b176926f49',398,'erase_memories','{"ids": ["7ef8419ffd4393f3"], "messages": [396, 397]}','waiting','{"reply": null, "data": null, "marked": false, "error": "", "retryable": false, "waiting": true, "summary": "", "about": [], "read_at": "", "first": {"tool": "forget", "args": {"words": "spare key"}}}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('t3d63ad597e351576.0001.0.0','42ff660b0730be5f',400,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "fdcdaa684e5abd47", "shown": "Reminder set: print it\nThu, Mar 11 at 16:00, in 7 h 59 min\nI''ll alert you right then."}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min", "about": ["reminder:fdcdaa684e5abd47"], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('t22ee5c3870c7bff3.0001.0.0','ae1deec33a01c7fd',408,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "a3f0a9345bdb5971", "shown": "Reminder set: print it\nThu, Mar 11 at 16:00, in 7 h 59 min\nI''ll alert you right then."}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min", "about": ["reminder:a3f0a9345bdb5971"], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('ta83edbdeaa6f0ef8.0001.0.0','4520e89421533c55',419,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "492381b205f945e8", "shown": "Reminder set: print it\nThu, Mar 11 at 16:00, in 7 h 59 min\nI''ll alert you right then."}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Reminder set: print it · Thu, Mar 11 at 16:00, in 7 h 59 min", "about": ["reminder:492381b205f945e8"], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
CREATE TABLE unerased (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	carries BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_unerased PRIMARY KEY (message_id), 
	CONSTRAINT fk_unerased_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unerased_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE unread (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_unread PRIMARY KEY (message_id), 
	CONSTRAINT fk_unread_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unread_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "unread" VALUES(382,'4dac14127e726d3e');
INSERT INTO "unread" VALUES(389,'6c35ebfcc3abf824');
INSERT INTO "unread" VALUES(398,'432230b176926f49');
CREATE TABLE watch (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"on" VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	minutes INTEGER NOT NULL, 
	due DATETIME, 
	priority VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_watch PRIMARY KEY (id), 
	CONSTRAINT fk_watch_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_watch_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "watch" VALUES('0f2816e0c034c36b','0f76e1284a387aaa','event','','',10,NULL,'P0','{"told": ["cc952818efd2b881-1804723800"]}',0,87,'2027-03-10 02:18:00.000000');
INSERT INTO "watch" VALUES('1d1c6867e463504d','1a1e701b8c425b7c','event','','',10,NULL,'P0','{"told": ["b35327b3e3870be2-1804723800"]}',0,91,'2027-03-10 02:18:00.000000');
INSERT INTO "watch" VALUES('ce23470517b13785','9eb7eed0bb96d46d','event','','',10,NULL,'P0','{"told": []}',0,304,'2027-03-11 00:01:00.000000');
INSERT INTO "watch" VALUES('a1b193bf4648ca62','a7512c87c4748bb4','event','','',10,NULL,'P0','{"told": []}',0,306,'2027-03-11 00:01:00.000000');
CREATE TABLE watch_tally (
	person_id VARCHAR NOT NULL, 
	counts JSON NOT NULL, 
	CONSTRAINT pk_watch_tally PRIMARY KEY (person_id), 
	CONSTRAINT fk_watch_tally_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "watch_tally" VALUES('0f76e1284a387aaa','{"watch:0f2816e0c034c36b": [1804726800.0, 1]}');
INSERT INTO "watch_tally" VALUES('1a1e701b8c425b7c','{"watch:1d1c6867e463504d": [1804726800.0, 1]}');
CREATE TABLE watch_undecided (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	CONSTRAINT fk_watch_undecided_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE workday (
	person_id VARCHAR NOT NULL, 
	opens TIME NOT NULL, 
	closes TIME NOT NULL, 
	CONSTRAINT pk_workday PRIMARY KEY (person_id), 
	CONSTRAINT fk_workday_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE INDEX ix_account_person_id ON account (person_id);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_digest_person_id ON digest (person_id);
CREATE INDEX ix_search_entry_kind ON search_entry (person_id, kind, project, id);
CREATE INDEX ix_search_entry_speaker ON search_entry (person_id, speaker);
CREATE INDEX ix_search_entry_owner_id ON search_entry (owner_id);
CREATE INDEX ix_search_entry_person ON search_entry (person_id, state);
CREATE INDEX ix_search_entry_time ON search_entry (person_id, at);
CREATE INDEX ix_search_entry_turn ON search_entry (thread, position);
CREATE INDEX ix_search_entry_state ON search_entry (state);
CREATE INDEX ix_invitation_person_id ON invitation (person_id);
CREATE INDEX ix_connection_person_id ON connection (person_id);
CREATE INDEX ix_calendar_entry_person_id ON calendar_entry (person_id);
CREATE INDEX ix_calendar_entry_person_id_last ON calendar_entry (person_id, last);
CREATE INDEX ix_watch_undecided_person_id ON watch_undecided (person_id);
CREATE INDEX ix_message_account_id_platform_id ON message (account_id, platform_id);
CREATE INDEX ix_message_person_id_id ON message (person_id, id);
CREATE INDEX ix_message_edit_of ON message (edit_of);
CREATE INDEX ix_message_origin_id ON message (origin_id);
CREATE INDEX ix_mention_ref ON mention (ref);
CREATE INDEX ix_inbox_lane ON inbox (lane);
CREATE INDEX ix_outbox_account_id ON outbox (account_id);
CREATE INDEX ix_outbox_channel_lane_message_id ON outbox (channel, lane, message_id);
CREATE INDEX ix_outbox_person_id ON outbox (person_id);
CREATE INDEX ix_notice_origin_id ON notice (origin_id);
CREATE INDEX ix_notice_person_id ON notice (person_id);
CREATE INDEX ix_told_message_id ON told (message_id);
CREATE INDEX ix_told_ref ON told (ref);
CREATE INDEX ix_told_person_id_at ON told (person_id, at);
CREATE INDEX ix_toolcall_person_id ON toolcall (person_id);
CREATE INDEX ix_toolcall_origin_id ON toolcall (origin_id);
CREATE INDEX ix_approval_decided_by ON approval (decided_by);
CREATE INDEX ix_approval_call_id ON approval (call_id);
CREATE INDEX ix_approval_person_id ON approval (person_id);
CREATE INDEX ix_approval_card_id ON approval (card_id);
CREATE INDEX ix_source_origin_id ON source (origin_id);
CREATE INDEX ix_source_person_id_at ON source (person_id, at);
CREATE INDEX ix_source_person_id_path ON source (person_id, path);
CREATE INDEX ix_source_person_id_digest ON source (person_id, digest);
CREATE INDEX ix_memory_person_id_position ON memory (person_id, position);
CREATE INDEX ix_memory_fingerprint ON memory (fingerprint);
CREATE INDEX ix_memory_person_id_slot ON memory (person_id, slot);
CREATE INDEX ix_memory_origin_id ON memory (origin_id);
CREATE INDEX ix_memory_person_id_attribute ON memory (person_id, attribute);
CREATE INDEX ix_memory_person_id_standing ON memory (person_id, standing);
CREATE INDEX ix_unerased_person_id ON unerased (person_id);
CREATE INDEX ix_unread_person_id ON unread (person_id);
CREATE INDEX ix_draft_origin_id ON draft (origin_id);
CREATE INDEX ix_draft_person_id ON draft (person_id);
CREATE INDEX ix_draft_call_id ON draft (call_id);
CREATE INDEX ix_listitem_origin_id ON listitem (origin_id);
CREATE INDEX ix_listitem_person_id ON listitem (person_id);
CREATE INDEX ix_reminder_origin_id ON reminder (origin_id);
CREATE INDEX ix_reminder_person_id_status ON reminder (person_id, status);
CREATE INDEX ix_watch_person_id ON watch (person_id);
CREATE INDEX ix_watch_origin_id ON watch (origin_id);
CREATE INDEX ix_routine_person_id ON routine (person_id);
CREATE INDEX ix_routine_origin_id ON routine (origin_id);
CREATE INDEX ix_task_origin_id ON task (origin_id);
CREATE INDEX ix_task_status_id ON task (status_id);
CREATE INDEX ix_task_person_id ON task (person_id);
CREATE INDEX ix_source_version_person_id ON source_version (person_id);
CREATE INDEX ix_source_original_person_id ON source_original (person_id);
CREATE INDEX ix_passage_person_id ON passage (person_id);
CREATE INDEX ix_passage_source_id_position ON passage (source_id, position);
CREATE INDEX ix_draft_version_person_id ON draft_version (person_id);
CREATE INDEX ix_taskstep_person_id ON taskstep (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('message',449);
INSERT INTO "sqlite_sequence" VALUES('job',333);
COMMIT;
