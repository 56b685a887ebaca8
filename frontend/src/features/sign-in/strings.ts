import { strings } from "@/i18n";

export const text = strings({
  en: {
    email: "E-mail address",
    password: "Password",
    newPassword: "New password",
    name: "Name (optional)",
    emailShape: "An address such as name@example.org",
    signIn: "Sign in",
    promise: "Answers that several models have written, reviewed and sourced.",
    continueWith: (provider: string) => `Continue with ${provider}`,
    or: "or",
    providersFailed: "The other ways to sign in could not be listed.",
    forgotten: "Forgotten your password?",
    askForLink: "Ask an administrator for a one-time link, with which you choose a new one.",
    noAccount: "No account yet?",
    signUp: "Ask for access",
    signUpLead: "An administrator approves each account before it can ask a question.",
    haveAccount: "Already have an account?",
    failure: {
      attempt_expired: "This sign-in took too long, or began in another browser. Start again.",
      provider_refused: "The sign-in was cancelled or refused at the provider.",
      provider_unavailable: "The provider is not answering. Try again shortly, or use your password.",
      token_invalid:
        "The provider’s answer could not be verified. If it happens again, tell an administrator.",
      email_missing: "The provider gave no e-mail address. Allow it to share one, then try again.",
      email_unverified:
        "The provider has not verified your address. Sign in another way, then link it under My account, Security.",
    },
    unknownFailure: "The sign-in did not go through. Try again.",
  },
  fr: {
    email: "Adresse e-mail",
    password: "Mot de passe",
    newPassword: "Nouveau mot de passe",
    name: "Nom (facultatif)",
    emailShape: "Une adresse comme nom@example.org",
    signIn: "Se connecter",
    promise: "Des réponses rédigées, relues et sourcées par plusieurs modèles.",
    continueWith: (provider) => `Continuer avec ${provider}`,
    or: "ou",
    providersFailed: "Les autres moyens de connexion n’ont pas pu être listés.",
    forgotten: "Mot de passe oublié ?",
    askForLink: "Demandez à un administrateur un lien à usage unique, pour en choisir un nouveau.",
    noAccount: "Pas encore de compte ?",
    signUp: "Demander un accès",
    signUpLead: "Chaque compte reçoit l’accord d’un administrateur avant sa première question.",
    haveAccount: "Vous avez déjà un compte ?",
    failure: {
      attempt_expired: "Cette connexion a trop tardé, ou a commencé dans un autre navigateur. Recommencez.",
      provider_refused: "La connexion a été annulée ou refusée chez le fournisseur.",
      provider_unavailable:
        "Le fournisseur ne répond pas. Réessayez plus tard, ou utilisez votre mot de passe.",
      token_invalid:
        "La réponse du fournisseur n’a pas pu être vérifiée. Si cela se répète, prévenez un administrateur.",
      email_missing:
        "Le fournisseur n’a transmis aucune adresse e-mail. Autorisez ce partage, puis réessayez.",
      email_unverified:
        "Le fournisseur n’a pas vérifié votre adresse. Connectez-vous autrement, puis associez-le dans Mon compte, Sécurité.",
    },
    unknownFailure: "La connexion n’a pas abouti. Réessayez.",
  },
});
